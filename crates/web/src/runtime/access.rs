//! The page's one runtime, lent to one handler at a time.

use std::cell::{Cell, RefCell};

use wasm_bindgen_futures::spawn_local;

use super::Runtime;

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    static HAS_HALTED: Cell<bool> = const { Cell::new(false) };
}

type Work = Box<dyn FnOnce(&mut Runtime)>;

pub(super) fn install(runtime: Runtime) {
    RUNTIME.set(Some(runtime));
}

/// From now on nothing is handled, so that state which an error has left half changed is never saved.
pub fn halt() {
    HAS_HALTED.set(true);
}

/// Does the work at once. That of an event which drawing itself sets off waits until the drawing is done.
pub fn with_runtime(work: impl FnOnce(&mut Runtime) + 'static) {
    do_now_or_next(Box::new(work));
}

fn do_now_or_next(work: Work) {
    if let Err(work) = try_now(work) {
        spawn_local(async {
            // No handler is running by now. An exception unwinds without dropping anything, so it has kept the loan.
            if try_now(work).is_err() {
                wasm_bindgen::throw_str("an exception has left the runtime in use");
            }
        });
    }
}

/// Gives the work back if the runtime is in use.
fn try_now(work: Work) -> Result<(), Work> {
    if HAS_HALTED.get() {
        return Ok(());
    }
    RUNTIME.with(|runtime| {
        let Ok(mut runtime) = runtime.try_borrow_mut() else { return Err(work) };
        runtime.as_mut().map(work);
        Ok(())
    })
}
