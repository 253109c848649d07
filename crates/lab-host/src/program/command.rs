//! A program given as a command line.

use std::env;
use std::path::{self, Path};

use crate::{Error, Launch, Result, platform};

pub fn look_up(line: &str) -> Result<Launch> {
    let words = platform::split_command(line).ok_or(Error::OpenQuote)?;
    let (name, args) = words.split_first().ok_or(Error::EmptyCommand)?;
    if args.iter().any(|word| ["|", "||", "&&", ";", "<", ">"].contains(&word.as_str())) {
        return Err(Error::NeedsShell);
    }
    let missing =
        |_| Error::NoSuchProgram { name: name.clone(), is_a_file: Path::new(name).is_file() };
    let program = which::which(name).map_err(missing)?;
    // The command's relative paths are meant from here.
    Ok(Launch::new(path::absolute(program)?).args(args).within(env::current_dir()?))
}
