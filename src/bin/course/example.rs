//! A project of one small file and one lesson, for the runner's own tests.

use std::fs;

use tempfile::TempDir;

use crate::files::{self, Files};
use crate::lesson::Lesson;
use crate::project::Project;

pub const CODE: &str = "src/lib.rs";
pub const MANIFEST: &str = "docs/course/manifests/01-lines.toml";
pub const PAGE: &str = "docs/course/01-lines.md";

const SOURCE: &str = "\
pub fn wins(marks: u8) -> bool {
    marks >= 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_win() {
        assert!(wins(3));
    }

    #[test]
    fn two_do_not() {
        assert!(!wins(2));
        assert!(!wins(0));
    }
}
";

const LESSON: &str = "
files = ['src/lib.rs']

[[step]]
hint = 'Count.'
file = 'src/lib.rs'
test = 'three_win'
write = ['wins']

[[step]]
hint = 'Try two.'
file = 'src/lib.rs'
model = ['two_do_not']
bug = [{ says = 'two marks won', file = 'src/lib.rs', find = '>= 3', put = '>= 2' }]
";

const TEXT: &str = "\
<!-- source: src/lib.rs#wins -->
```rust
```
<!-- failure: 1 -->
```text
```
<!-- failure: 2 -->
```text
```
";

pub struct Example {
    pub project: Project,
    _folder: TempDir,
}

impl Example {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("Cargo.toml", ""),
            ("Cargo.lock", "version = 4\n"),
            (CODE, SOURCE),
            (MANIFEST, LESSON),
            (PAGE, TEXT),
        ];
        let files = Files::from(files.map(|(name, text)| (name.into(), text.into())));
        files::mirror(&files, folder.path()).unwrap();
        let root = folder.path().to_owned();
        Self {
            project: Project { root },
            _folder: folder,
        }
    }

    pub fn lesson(&self) -> Lesson {
        self.project.lesson(1).unwrap()
    }

    /// Adds a lesson in design, with these keys in its `[design]` and a step for each stage.
    pub fn in_design(&self, number: usize, keys: &str, stages: &[&str]) -> Lesson {
        let solution = "attempt = [{ write = { 'src/lib.rs' = '// The solution.' } }]";
        let mut manifest = format!("[design]\npackage = 'desk'\n{keys}\n{solution}\n");
        for stage in stages {
            manifest += &format!("[[step]]\ntitle = 'A stage'\nhint = 'Try.'\nstage = {stage}\n");
        }
        let path = self.project.root.join(MANIFEST);
        fs::write(path.with_file_name(format!("0{number}-own.toml")), manifest).unwrap();
        self.project.lesson(number).unwrap()
    }

    pub fn change(&self, file: &str, find: &str, put: &str) {
        let path = self.project.root.join(file);
        let text = files::read(&path).unwrap();
        assert!(text.contains(find), "{find:?} is not in:\n{text}");
        fs::write(path, text.replace(find, put)).unwrap();
    }
}
