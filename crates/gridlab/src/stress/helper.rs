//! The two programs that are not on trial.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use bilingual::text;
use lab_host::{Error, Launch, Limits, Pool, Program};
use user_files::text::path;

use super::fault::quoted;
use crate::words;

#[derive(Clone, Copy)]
pub enum Role {
    Reference,
    Generator,
}

/// A reference or a generator that has been built.
pub struct Helper {
    pub program: Program,
    pub launch: Launch,
}

impl Helper {
    pub fn build(role: Role, file: &Path, pool: &Pool) -> Result<Helper> {
        let name = path(file);
        let built = Helper::of(Program::from_file(file, None, pool, false));
        built.with_context(|| match role {
            Role::Reference => {
                text!(
                    "cannot build the reference {name}",
                    "기준 풀이 {name} 파일을 빌드할 수 없습니다"
                )
            }
            Role::Generator => {
                text!(
                    "cannot build the generator {name}",
                    "생성기 {name} 파일을 빌드할 수 없습니다"
                )
            }
        })
    }

    /// A brute force may be slow and greedy, so it gets at least this much.
    pub fn limits(on_trial: Limits) -> Limits {
        Limits {
            time: on_trial.time.max(Duration::from_secs(10)),
            memory_bytes: on_trial.memory_bytes.max(2 << 30),
            ..on_trial
        }
    }

    fn of(program: Result<Program, Error>) -> Result<Helper> {
        // The usual advice is --lang or --run, and those are for the program on trial.
        let program = program.map_err(|error| match error {
            Error::UnknownLanguage(_) => anyhow!(text!(
                "its name must end in .c, .cpp, .java, .py, .js or .rs",
                "확장자가 .c, .cpp, .java, .py, .js, .rs 중 하나여야 합니다"
            )),
            other => words::failure(other),
        })?;
        match &program.build {
            Ok(build) => Ok(Helper { launch: build.launch.clone(), program }),
            Err(error) => bail!(text!(
                "it does not compile\n{message}",
                "컴파일되지 않습니다\n{message}",
                message = quoted(&words::compile_error(error).to_string())
            )),
        }
    }
}
