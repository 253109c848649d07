//! Ctrl-C, and the system's other requests to stop. Once they are caught, they no longer end this
//! process: it must notice them, clean up and leave.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use crate::{Result, platform};

type Listeners = Option<Vec<Box<dyn Fn() + Send>>>;

static HAPPENED: AtomicBool = AtomicBool::new(false);
/// `None` until interruptions are caught.
static LISTENERS: Mutex<Listeners> = Mutex::new(None);

fn listeners() -> MutexGuard<'static, Listeners> {
    LISTENERS.lock().expect("no holder panics")
}

/// Catches interruptions from now on.
pub fn catch() -> Result<()> {
    listen(|| ())
}

/// Whether one has been caught.
pub fn happened() -> bool {
    HAPPENED.load(Relaxed)
}

/// Catches interruptions from now on, and calls `listener` at each.
pub(crate) fn listen(listener: impl Fn() + Send + 'static) -> Result<()> {
    let mut all = listeners();
    if all.is_none() {
        platform::honouring_nohup(|| {
            ctrlc::set_handler(|| {
                HAPPENED.store(true, Relaxed);
                listeners().iter().flatten().for_each(|listener| listener());
            })
        })?;
    }
    all.get_or_insert_default().push(Box::new(listener));
    Ok(())
}
