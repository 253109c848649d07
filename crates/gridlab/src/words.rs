//! The sentences for what lab-host reports: its failures, its advice, and how a run ended.
//!
//! All but the errors are returned escaped.

use anyhow::anyhow;
use lab_engine::{Ending, Excess, Exit};
use lab_host::{
    Advice, Chore, CompileError, Crash, Error, Limits, MOST_PROCESSES, Program, STDERR_BYTES,
};
use user_files::text;

use crate::Interrupted;
use crate::output::{size, time};

pub fn failure(error: Error) -> anyhow::Error {
    match error {
        Error::Interrupted => Interrupted.into(),
        Error::UnknownLanguage(file) => anyhow!(
            "cannot tell the language of {}. Name it .c, .cpp, .java, .py, .js or .rs, or give \
             --lang; for any other language, build it and use --run",
            text::path(&file)
        ),
        Error::MissingTool(language, names) => anyhow!(
            "{} needs {}, which is not on the PATH. Install it, or use --run",
            language.name(),
            names.join(" or ")
        ),
        Error::EmptyCommand => anyhow!("--run is empty"),
        Error::OpenQuote => anyhow!("--run has a quote that is never closed"),
        Error::NeedsShell => anyhow!(
            "--run starts no shell, so it has no pipes or redirection; wrap those in sh -c \"…\""
        ),
        Error::NoSuchProgram { name, is_a_file: false } => {
            anyhow!("cannot find a program called {name:?}")
        }
        Error::NoSuchProgram { name, is_a_file: true } => anyhow!(
            "cannot find a program called {name:?}; for the file here, make it executable and \
             write ./{name}"
        ),
        Error::DiskFull => anyhow!("the disk is too full to compile"),
        Error::WardenKilled => anyhow!("the process that watches the program was killed"),
        Error::Refused(chore, cause) => anyhow!(cause).context(refused(chore)),
        Error::Other(error) => error,
    }
}

fn refused(chore: Chore) -> String {
    match chore {
        Chore::MakeScratch => "cannot make a temporary folder".into(),
        Chore::Create(folder) => format!("cannot create {}", text::path(&folder)),
        Chore::Write(file) => format!("cannot write {}", text::path(&file)),
        Chore::StartWarden => "cannot start a process".into(),
        Chore::Run(program) => format!("cannot run {}", text::path(&program)),
        Chore::ReadOutput => "cannot read the program's output".into(),
    }
}

pub fn advice(advice: &Advice) -> String {
    text::escape(match advice {
        Advice::DeletePackage(name) => {
            format!("Before submitting, delete the line `package {name};`.")
        }
        Advice::RenameClass(name) => format!("Before submitting, rename class {name} to Main."),
        Advice::HideClass(name) => format!("Before submitting, remove `public` from class {name}."),
        Advice::ChooseCpp20 => "It needs C++20, so choose that when submitting.".into(),
        Advice::MicrosoftOnly { name, instead: Some(instead) } => format!(
            "{name} exists only in Microsoft's compiler, and the judge uses GCC: use {instead}."
        ),
        Advice::MicrosoftOnly { name, instead: None } => format!(
            "{name} exists only in Microsoft's compiler, and the judge uses GCC: leave it out."
        ),
        Advice::NoBitsHeader => "The judge's GCC has <bits/stdc++.h>, but this compiler does not \
             (Apple's clang never has). Include the standard headers by name, or install GCC."
            .into(),
        Advice::Bundle => "It uses grid-core, so submit what `gridlab bundle` makes of it.".into(),
        Advice::CannotBundle(why) => format!("At {why}."),
    })
}

/// Names a line that explains any failure at all, if the program has one.
pub fn likely_cause(program: &Program) -> Option<String> {
    let source = program.source.as_ref()?;
    let number = source.local_file_line()?;
    Some(format!(
        "Likely cause: line {number} uses a local file, but the judge uses standard input and output: {}",
        source.line(number)
    ))
}

pub fn compile_error(error: &CompileError) -> &str {
    match error {
        CompileError::Refused(message) => message,
        CompileError::Stopped(Excess::Processes) => {
            "The compiler was stopped at its limit on processes."
        }
        CompileError::Stopped(Excess::Memory) => "The compiler was stopped at its limit on memory.",
        CompileError::Stopped(Excess::Output) => "The compiler was stopped at its limit on output.",
        CompileError::Stopped(Excess::Time) => "The compiler was stopped at its limit on time.",
    }
}

/// What went wrong with a run, if anything did.
pub fn trouble(ending: Ending, limits: Limits) -> Option<String> {
    Some(match (ending.excess, ending.exit) {
        (Some(Excess::Time), _) => format!("It was still running after {}.", time(limits.time)),
        (Some(Excess::Memory), _) => format!(
            "It held {}, and the limit is {}.",
            size(ending.peak_bytes),
            size(limits.memory_bytes)
        ),
        (Some(Excess::Output), _) => format!(
            "It printed more than {}, or {} on standard error.",
            size(limits.output_bytes),
            size(STDERR_BYTES)
        ),
        (Some(Excess::Processes), _) => format!("It started more than {MOST_PROCESSES} processes."),
        (None, Exit::Code(0)) => return None,
        (None, exit) => match (lab_host::crash(exit), exit) {
            (Some(known), _) => crash(known),
            (None, Exit::Code(code)) => format!("It ended with exit status {code}."),
            (None, Exit::Signal(signal)) => format!("It ended with signal {signal}."),
        },
    })
}

fn crash(crash: Crash) -> String {
    String::from(match crash {
        Crash::Segmentation => {
            "It ended with a segmentation fault: a bad index or pointer, or a full stack."
        }
        Crash::Arithmetic => {
            "It ended with an arithmetic fault (SIGFPE), usually a division by zero."
        }
        Crash::Abort => {
            "It ended with an abort (SIGABRT): an uncaught exception, a failed assertion or a \
             damaged heap."
        }
        Crash::Trap => {
            "It ended with a trap, often from a function that ends without its return value."
        }
        Crash::AccessViolation => "It ended with an access violation: a bad index or pointer.",
        Crash::DivisionByZero => "It ended with a division by zero.",
        Crash::StackOverflow => "It ended with a stack overflow.",
        Crash::Exception(code) => return format!("It ended with exception {code:#X}."),
    })
}
