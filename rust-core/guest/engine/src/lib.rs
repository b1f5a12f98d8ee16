//! QuickJS as a WebAssembly module: it compiles JavaScript to bytecode, runs Dyn code a step at a time, and runs
//! the type checker.

mod abi;
mod bytecode;
mod checker;
mod collation;
mod drawing;
mod heap;
mod libc;
mod machine;
mod random;
mod zone;

use rquickjs::Runtime;

const JAVASCRIPT_STACK: usize = 1536 << 10;

fn new_runtime() -> rquickjs::Result<Runtime> {
    let runtime = Runtime::new()?;
    runtime.set_max_stack_size(JAVASCRIPT_STACK);
    runtime.set_interrupt_handler(Some(Box::new(|| graft_protocol::host::should_stop())));
    Ok(runtime)
}
