//! Drives the SDK's runtime through one step: dispatch, settle, finish.

use graft_protocol::{host, sdk};
use rquickjs::function::IntoArgs;
use rquickjs::{
    CatchResultExt, Context, Ctx, FromJs, Function, Module, Object, Persistent, Promise, Result,
    String as JsString, Value,
};

use crate::bytecode::{HostModules, ask};
use crate::{collation, drawing, random, zone};

/// Looking for cycles walks the whole SDK, which most sandboxes end before they need.
const FIRST_COLLECTION: usize = 2 << 20;

pub struct Machine {
    context: Context,
    sdk: Sdk,
}

/// The exports of the SDK's entry.
#[derive(Clone)]
struct Sdk(Persistent<Object<'static>>);

/// What a crashed step threw.
type Thrown = Persistent<Value<'static>>;

impl Sdk {
    fn call<'js, R: FromJs<'js>>(
        &self,
        ctx: &Ctx<'js>,
        name: &str,
        arguments: impl IntoArgs<'js>,
    ) -> Result<R> {
        self.0.clone().restore(ctx)?.get::<_, Function>(name)?.call(arguments)
    }
}

impl Machine {
    pub fn start() -> std::result::Result<Self, String> {
        let runtime = crate::new_runtime().map_err(|error| error.to_string())?;
        runtime.set_loader(HostModules, HostModules);
        let context = Context::full(&runtime).map_err(|error| error.to_string())?;
        let sdk = context.with(|ctx| load_sdk(&ctx).catch(&ctx).map_err(|error| error.to_string()))?;
        let tracker = sdk.clone();
        runtime.set_host_promise_rejection_tracker(Some(Box::new(move |ctx, promise, reason, handled| {
            // With no stack left to record it, the rejection would go unnoticed.
            if track_rejection(&tracker, &ctx, promise, reason, handled).is_err() {
                let _halted = host::request("lost_rejection", &[]);
            }
        })));
        runtime.run_gc();
        runtime.set_gc_threshold(FIRST_COLLECTION);
        Ok(Self { context, sdk })
    }

    pub fn step(&self, input: &str) -> std::result::Result<String, String> {
        self.settle(input).map_err(|thrown| self.report(thrown))
    }

    fn settle(&self, input: &str) -> std::result::Result<String, Thrown> {
        self.catching(|ctx| self.sdk.call::<()>(ctx, "dispatch", (input,)))?;
        loop {
            self.catching(|ctx| {
                ctx.drain_jobs().or_else(|failure| Err(ctx.throw(failure.into_value(ctx)?)))
            })?;
            if !self.catching(|ctx| self.sdk.call::<bool>(ctx, "flush", ()))? {
                return self.catching(|ctx| self.sdk.call(ctx, "finish", ()));
            }
        }
    }

    fn catching<R>(&self, work: impl FnOnce(&Ctx<'_>) -> Result<R>) -> std::result::Result<R, Thrown> {
        self.context.with(|ctx| work(&ctx).map_err(|_| Persistent::save(&ctx, ctx.catch())))
    }

    /// The place of the crash, a line break, and its description. Either is empty if it cannot be had:
    /// describing runs the thrown value's own code, which may throw or loop in its turn.
    fn report(&self, thrown: Thrown) -> String {
        let _more_time = host::request("crashed", &[]);
        let text = |function| {
            self.catching(|ctx| self.sdk.call::<String>(ctx, function, (thrown.clone().restore(ctx)?,)))
                .unwrap_or_default()
        };
        format!("{}\n{}", text("placeOf"), text("describe"))
    }
}

fn track_rejection<'js>(
    sdk: &Sdk,
    ctx: &Ctx<'js>,
    promise: Value<'js>,
    reason: Value<'js>,
    handled: bool,
) -> Result<()> {
    sdk.call(ctx, "trackRejection", (promise, reason, handled))
}

fn load_sdk<'js>(ctx: &Ctx<'js>) -> Result<Sdk> {
    fn call(ctx: Ctx<'_>, name: String, payload: String) -> Result<String> {
        Ok(String::from_utf8(ask(&ctx, &name, &payload)?)?)
    }
    fn collate<'js>(slot: u32, left: JsString<'js>, right: JsString<'js>) -> Result<i32> {
        Ok(host::collate(slot, left.to_cstring()?.as_bytes(), right.to_cstring()?.as_bytes()))
    }
    fn load(ctx: Ctx<'_>, path: String) -> Result<Promise<'_>> {
        Module::import(&ctx, path)
    }

    let native = Object::new(ctx.clone())?;
    native.set("call", Function::new(ctx.clone(), call)?)?;
    native.set("load", Function::new(ctx.clone(), load)?)?;
    native.set("now", Function::new(ctx.clone(), || host::steady_clock())?)?;
    native.set("collate", Function::new(ctx.clone(), collate)?)?;
    native.set("withCollatorShortcut", Function::new(ctx.clone(), collation::with_shortcut)?)?;
    native.set("rememberCollator", Function::new(ctx.clone(), collation::remember)?)?;
    native.set("utcOffset", Function::new(ctx.clone(), zone::offset)?)?;
    native.set("hideZone", Function::new(ctx.clone(), zone::hide)?)?;
    native.set("encodePlainProps", Function::new(ctx.clone(), drawing::encode_plain_props)?)?;
    native.set("draw", Function::new(ctx.clone(), drawing::draw)?)?;
    ctx.globals().set("__graftNative", native)?;
    let math: Object<'js> = ctx.globals().get("Math")?;
    math.set("random", Function::new(ctx.clone(), random::random)?.with_name("random")?)?;
    let exports: Object<'js> = Module::import(ctx, sdk::ENTRY)?.finish()?;
    for (_, path) in sdk::PUBLIC_MODULES {
        Module::import(ctx, path)?.finish::<()>()?;
    }
    Ok(Sdk(Persistent::save(ctx, exports)))
}
