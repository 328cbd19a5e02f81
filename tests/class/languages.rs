//! A lesson in design, done in Python. Its tests are a plain script, so nothing is installed.

use std::fs;

use rstest::rstest;

use crate::School;

const LESSON: &str = "title = 'Fines'\npatience = 20
design = { package = 'desk', probes = ['fines'], attempt = [{}] }
step = [
    { title = 'Works', hint = 'A.', file = 'src/main.rs', stage = { requirements = [] } },
    { title = 'No IO', hint = 'B.', file = 'src/lib.rs', stage = 'no_std' },
    { title = 'Tested', hint = 'C.', file = 'src/lib.rs', stage = 'core_tested' },
    { title = 'Inside', hint = 'Move it.', file = 'src/main.rs', stage = 'rules_in_core' },
]";
const NEXT_LESSON: &str = "design = { package = 'desk', builds_on = 2, attempt = [{}] }
step = [{ hint = 'A.', file = 'src/main.rs', stage = { examples = [] } }]";
const PROBES: &str = "program = 'desk'\ncase = []
rule = [{ name = 'at most 20', probe = [{ ask = '99', answer = '20', or = ['19', '21'] }] }]";
const SETTINGS: &str =
    "run = 'python3 {dir}/main.py'\ntest = 'python3 test_all.py'\ncore = 'core'\n";
const MAIN: &str = "import sys\nfrom core.fines import fine\nprint(fine(int(sys.argv[1])))\n";
const CORE: &str = "MOST = 20\ndef fine(days: int) -> int:\n    return min(days, MOST)\n";
const TESTS: &str = "from core.fines import fine\nassert fine(99) == 20
assert 'import' not in open(open('.importlinter').read()).read()\n";
const COPY: &str = "docs/course/work/02-fines-python";

fn started() -> School {
    let school = School::new();
    for (file, text) in [
        ("manifests/02-fines.toml", LESSON),
        ("manifests/03-more.toml", NEXT_LESSON),
        ("probes/fines.toml", PROBES),
        ("languages/steps.toml", ""),
        ("languages/python/start-2/course.toml", SETTINGS),
        ("languages/python/start-2/main.py", MAIN),
        ("languages/python/start-2/core/fines.py", CORE),
        ("languages/python/start-2/test_all.py", TESTS),
        ("languages/python/start-2/.importlinter", "core/fines.py"),
        ("languages/python/model-2/model.py", ""),
    ] {
        school.write(&format!("docs/course/{file}"), text);
    }
    let (status, text) = school.course("start 2 --language python");
    assert_eq!(status, 0, "{text}");
    school
}

fn assert_says(school: &School, line: &str, status: i32, words: &str) {
    let (ending, text) = school.course(line);
    assert!(ending == status && text.contains(words), "{ending}: {text}");
}

#[test]
fn sound_work_is_solved_graded_and_carried_on() {
    let school = started();
    assert_says(&school, "check", 0, "Lesson 2 is solved.");
    assert_says(&school, "list", 0, "2  solved");
    assert_says(&school, "grade docs", 0, "02-fines-python");
    assert_says(&school, "solution 2", 0, "02-fines-python-solution");
    assert_says(&school, "start 3", 0, "03-more-python");
    assert_says(&school, "check", 0, "Lesson 3 is solved.");
    let core = school.path(&format!("{COPY}/core"));
    assert_eq!(fs::read_to_string(core.join("fines.py")).unwrap(), CORE);
    assert_eq!(fs::read_dir(core).unwrap().count(), 1);
}

#[rstest]
#[case::no_interpreter("course.toml", "'python3 {", "'python0 {", 2, "cannot run `python0`")]
#[case::no_test_runner("course.toml", "python3 test", "python0 test", 2, "is not installed")]
#[case::a_typo("course.toml", "core =", "croe =", 2, "cannot read course.toml")]
#[case::a_failed_build("course.toml", "core =", "build = 'exit 3'\ncore =", 1, "status 3")]
#[case::no_core("course.toml", "'core'", "'rules'", 1, "There is no core")]
#[case::all_is_core("course.toml", "'core'", "'.'", 1, "holds the program itself")]
#[case::red_tests("test_all.py", "== 20", "== 2", 1, "AssertionError")]
#[case::no_dependency_rule("test_all.py", "assert 'import'", "#", 1, "import os")]
#[case::printing(
    "core/fines.py",
    "MOST = 20",
    "MOST = 20\nif 0: print()",
    1,
    "uses `print`"
)]
#[case::a_rule_outside("main.py", "fine(int(sys.argv[1]))", "20", 1, "decides 0 of the 1")]
fn a_fault_is_named(
    #[case] file: &str,
    #[case] find: &str,
    #[case] put: &str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let school = started();
    school.change(&format!("{COPY}/{file}"), find, put);
    assert_says(&school, "check", status, words);
}

#[test]
fn an_untested_rule_points_to_the_tests() {
    let school = started();
    school.change(&format!("{COPY}/test_all.py"), "(99) == 20", "(1) == 1");
    assert_says(&school, "check", 1, "Work in the tests of your core");
    assert_says(&school, "hint", 0, "which of your tests");
    assert_says(&school, "hint", 0, "leave it there");
}

#[test]
fn a_failure_is_not_remembered_once_the_machine_is_mended() {
    let school = started();
    let mended = school.path("mended");
    let test = format!("import os\nassert not os.path.exists({mended:?}) or fine");
    school.change(&format!("{COPY}/test_all.py"), "assert fine", &test);
    assert_says(&school, "check", 1, "at most 20");
    school.write("mended", "");
    assert_says(&school, "check", 0, "is solved");
}
