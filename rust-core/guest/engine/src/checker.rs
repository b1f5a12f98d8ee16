//! Runs the type checker, which is JavaScript too, in place of the SDK.

use graft_protocol::MEMORY;
use graft_protocol::checker::ENTRY;
use rquickjs::{CatchResultExt, Context, Ctx, Function, Module, Object, Persistent};

use crate::bytecode::HostModules;
use crate::heap;

/// Looking for cycles walks all of the compiler, and a check makes few.
const FIRST_COLLECTION: usize = MEMORY / 4 * 3;

pub struct Checker {
    context: Context,
    exports: Persistent<Object<'static>>,
}

impl Checker {
    pub fn start(libraries: &str) -> Result<Self, String> {
        let runtime = crate::new_runtime().map_err(|error| error.to_string())?;
        runtime.set_loader(HostModules, HostModules);
        let context = Context::full(&runtime).map_err(|error| error.to_string())?;
        let exports =
            context.with(|ctx| prepare(&ctx, libraries).catch(&ctx).map_err(|error| error.to_string()))?;
        runtime.run_gc();
        runtime.set_gc_threshold(FIRST_COLLECTION);
        heap::clear_free_memory();
        Ok(Self { context, exports })
    }

    /// Calls an export of the checker's entry.
    pub fn call(&self, name: &str, input: &str) -> Result<String, String> {
        self.context.with(|ctx| {
            let call = || self.exports.clone().restore(&ctx)?.get::<_, Function<'_>>(name)?.call((input,));
            call().map(Option::unwrap_or_default).catch(&ctx).map_err(|error| error.to_string())
        })
    }
}

/// Loads the checker, and gives its exports.
fn prepare(ctx: &Ctx<'_>, libraries: &str) -> rquickjs::Result<Persistent<Object<'static>>> {
    let exports: Object<'_> = Module::import(ctx, ENTRY)?.finish()?;
    exports.get::<_, Function<'_>>("prepare")?.call::<_, ()>((libraries,))?;
    Ok(Persistent::save(ctx, exports))
}
