//! Reads the report of `cucumber`. Its test only says how many steps failed, and not which or why.

/// The first scenario that failed, as far as its failing step, or else why a feature is unreadable.
pub fn first_failure(output: &str) -> Option<String> {
    let (report, _) = output.split_once("[Summary]")?;
    let lines = Vec::from_iter(report.lines());
    let Some(failure) = lines.iter().position(|line| line.contains('✘')) else {
        let (_, reason) = report.split_once("Failed to parse: ")?;
        return reason.lines().next().map(String::from);
    };
    let start = lines[..failure].iter().rposition(|line| is_heading(line))?;
    let steps = lines[start + 1..].iter();
    let steps = steps.take_while(|line| !is_heading(line));
    let mut shown = vec![lines[start].trim_start()];
    shown.extend(steps.filter(|line| !is_noise(line)));
    let shown = shown.join("\n");
    Some(shown.replace("Step panicked. Captured output: ", ""))
}

fn is_heading(line: &str) -> bool {
    let keywords = ["Feature:", "Rule:", "Scenario", "Example:"];
    keywords.iter().any(|it| line.trim_start().starts_with(it))
}

/// The step itself is shown, so its places add nothing.
fn is_noise(line: &str) -> bool {
    let labels = ["Step failed:", "Defined:", "Matched:"];
    labels.iter().any(|it| line.trim_start().starts_with(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_scenario_that_fails_is_kept() {
        let output = "Feature: Playing
  Scenario: A draw
   ✔  Then it is a draw
  Scenario: A win
   ✔  When they play 1
   ✘  Then Red wins
      Step failed:
      Defined: features/a.feature:9:5
      Step panicked. Captured output: nobody won
  Scenario: A loss
   ✘  Then Blue wins
[Summary]";
        let shown =
            "Scenario: A win\n   ✔  When they play 1\n   ✘  Then Red wins\n      nobody won";
        assert_eq!(first_failure(output).as_deref(), Some(shown));
    }

    #[test]
    fn a_feature_that_cannot_be_read_is_named() {
        let output = "test all ... Failed to parse: a.feature has a typo\n[Summary]";
        let shown = first_failure(output);
        assert_eq!(shown.as_deref(), Some("a.feature has a typo"));
    }

    #[test]
    fn other_tests_have_no_scenario() {
        assert_eq!(first_failure("test a ... FAILED"), None);
    }
}
