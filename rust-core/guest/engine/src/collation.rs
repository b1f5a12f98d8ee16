//! `localeCompare`, which a sort calls tens of thousands of times with the same locale and options.
//!
//! The SDK's own version tells which collator those stand for. While they stay the same, it is passed by, and
//! each text's sort key is asked for once.

#![expect(unsafe_code, reason = "a call through rquickjs costs more than the comparison")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};
use std::rc::Rc;
use std::{ptr, slice};

use graft_protocol::host;
use rquickjs::qjs::{self, JSAtom, JSContext, JSValue};
use rquickjs::{Ctx, Function, Value};

/// Past this, further texts are compared by the host. Texts that are made for one comparison soon get there.
const MAX_KEYED_BYTES: usize = 1 << 20;
const MAX_KEYED_TEXT: usize = 256;
/// About what keeping a key takes, besides itself and its text.
const KEY_OVERHEAD: usize = 96;

/// A text and its sort key.
type Keyed = (JSValue, Rc<[u8]>);

/// A collator's slot, with the arguments that asked for it. It owns a reference to each value and atom.
struct Remembered {
    context: *mut JSContext,
    slot: u32,
    locale: JSValue,
    /// The object with the options, which cannot change.
    given: JSValue,
    options: Vec<(JSAtom, JSValue)>,
    /// By the text's address, which stays its own while it is held.
    keys: RefCell<BTreeMap<*mut c_void, Keyed>>,
    keyed_bytes: Cell<usize>,
}

thread_local! {
    static REMEMBERED: RefCell<Option<Rc<Remembered>>> = const { RefCell::new(None) };
    static GENERAL: Cell<JSValue> = const { Cell::new(qjs::JS_UNDEFINED) };
}

/// Gives a method that does what `general` does.
pub fn with_shortcut<'js>(ctx: Ctx<'js>, general: Function<'js>) -> Value<'js> {
    let context = ctx.as_raw().as_ptr();
    // SAFETY: the context is alive, and each new reference has one owner.
    unsafe {
        GENERAL.set(qjs::JS_DupValue(context, general.as_raw()));
        let kind = qjs::JSCFunctionEnum_JS_CFUNC_generic;
        Value::from_raw(
            ctx,
            qjs::JS_NewCFunction2(context, Some(compare), c"localeCompare".as_ptr(), 1, kind, 0),
        )
    }
}

/// Without a slot it only forgets. `options` is an object that cannot change.
pub fn remember<'js>(ctx: Ctx<'js>, slot: Option<u32>, locale: Value<'js>, options: Value<'js>) {
    let context = ctx.as_raw().as_ptr();
    // SAFETY: the context and the values are alive, and `Remembered` owns each new reference.
    let remembered = slot.map(|slot| unsafe {
        let own = |names: &[qjs::JSPropertyEnum]| {
            let entry =
                |atom| (qjs::JS_DupAtom(context, atom), qjs::JS_GetProperty(context, options.as_raw(), atom));
            names.iter().map(|name| entry(name.atom)).collect()
        };
        let given = qjs::JS_DupValue(context, options.as_raw());
        let options = with_names(context, options.as_raw(), own).unwrap_or_default();
        let (locale, (keys, keyed_bytes)) = (qjs::JS_DupValue(context, locale.as_raw()), Default::default());
        Rc::new(Remembered { context, slot, locale, given, options, keys, keyed_bytes })
    });
    REMEMBERED.set(remembered);
}

impl Drop for Remembered {
    fn drop(&mut self) {
        // SAFETY: it owns these, and the context lasts as long as the guest.
        unsafe {
            qjs::JS_FreeValue(self.context, self.locale);
            qjs::JS_FreeValue(self.context, self.given);
            self.keys.get_mut().values().for_each(|(text, _)| qjs::JS_FreeValue(self.context, *text));
            for (atom, value) in &self.options {
                qjs::JS_FreeAtom(self.context, *atom);
                qjs::JS_FreeValue(self.context, *value);
            }
        }
    }
}

impl Remembered {
    /// # Safety
    /// Both must be live strings.
    unsafe fn compare(&self, left: JSValue, right: JSValue) -> Option<i32> {
        // SAFETY: as the caller promises.
        unsafe {
            if let Some(left) = self.key(left)
                && let Some(right) = self.key(right)
            {
                return Some(left.cmp(&right) as i32);
            }
            with_utf8(self.context, left, |left| {
                with_utf8(self.context, right, |right| Some(host::collate(self.slot, left, right)))
            })
        }
    }

    /// # Safety
    /// `text` must be a live string.
    unsafe fn key(&self, text: JSValue) -> Option<Rc<[u8]>> {
        // SAFETY: as the caller promises, and the map owns the new reference.
        unsafe {
            let address = qjs::JS_VALUE_GET_PTR(text);
            if let Some((_, key)) = self.keys.borrow().get(&address) {
                return Some(key.clone());
            }
            if self.keyed_bytes.get() > MAX_KEYED_BYTES {
                return None;
            }
            let key: Rc<[u8]> = with_utf8(self.context, text, |utf8| {
                let short = str::from_utf8(utf8).ok().filter(|text| text.len() <= MAX_KEYED_TEXT)?;
                let key =
                    host::request("intl.sort_key", format!("{}\n{short}", self.slot).as_bytes()).ok()?;
                self.keyed_bytes.update(|bytes| bytes + KEY_OVERHEAD + short.len() + key.len());
                Some(key.into())
            })?;
            self.keys.borrow_mut().insert(address, (qjs::JS_DupValue(self.context, text), key.clone()));
            Some(key)
        }
    }

    /// # Safety
    /// The values must be alive.
    unsafe fn fits(&self, locale: JSValue, options: JSValue) -> bool {
        let context = self.context;
        // SAFETY: as the caller promises. If a getter throws, it throws again in the general version.
        unsafe {
            let has = |name: &qjs::JSPropertyEnum, (atom, known): &(JSAtom, JSValue)| {
                let value = qjs::JS_GetProperty(context, options, name.atom);
                let is_same = name.atom == *atom
                    && !qjs::JS_IsException(value)
                    && qjs::JS_IsStrictEqual(context, value, *known);
                qjs::JS_FreeValue(context, value);
                is_same
            };
            let are_same = |names: &[qjs::JSPropertyEnum]| {
                names.len() == self.options.len()
                    && names.iter().zip(&self.options).all(|(name, known)| has(name, known))
            };
            qjs::JS_IsStrictEqual(context, locale, self.locale)
                && match qjs::JS_IsObject(options) {
                    true if qjs::JS_IsStrictEqual(context, options, self.given) => true,
                    true => with_names(context, options, are_same).unwrap_or(false),
                    false => qjs::JS_IsUndefined(options) && self.options.is_empty(),
                }
        }
    }
}

/// Gives `work` an object's own enumerable names.
///
/// # Safety
/// The context and the value must be alive.
unsafe fn with_names<T>(
    context: *mut JSContext,
    object: JSValue,
    work: impl FnOnce(&[qjs::JSPropertyEnum]) -> T,
) -> Option<T> {
    let (mut names, mut count) = (ptr::null_mut(), 0);
    let flags = (qjs::JS_GPN_STRING_MASK | qjs::JS_GPN_ENUM_ONLY) as c_int;
    // SAFETY: QuickJS gives a table of `count` names, which is never null, and which is freed after its last use.
    unsafe {
        if qjs::JS_GetOwnPropertyNames(context, &raw mut names, &raw mut count, object, flags) < 0 {
            return None;
        }
        let result = work(slice::from_raw_parts(names, count as usize));
        qjs::JS_FreePropertyEnum(context, names, count);
        Some(result)
    }
}

/// # Safety
/// The context must be alive, and `text` a string.
unsafe fn with_utf8<T>(
    context: *mut JSContext,
    text: JSValue,
    work: impl FnOnce(&[u8]) -> Option<T>,
) -> Option<T> {
    let mut length = 0;
    // SAFETY: QuickJS gives `length` bytes or null, and they are freed after their last use.
    unsafe {
        let bytes = qjs::JS_ToCStringLen2(context, &raw mut length, text, false);
        if bytes.is_null() {
            return None;
        }
        let result = work(slice::from_raw_parts(bytes.cast(), length as usize));
        qjs::JS_FreeCString(context, bytes);
        result
    }
}

/// # Safety
/// Only QuickJS may call it.
unsafe extern "C" fn compare(
    context: *mut JSContext,
    this: JSValue,
    count: c_int,
    arguments: *mut JSValue,
) -> JSValue {
    // SAFETY: QuickJS passes `count` live values.
    unsafe {
        let argument = |at: c_int| if at < count { *arguments.add(at as usize) } else { qjs::JS_UNDEFINED };
        // A clone, since a getter among the options may compare too.
        let remembered = REMEMBERED.with_borrow(Clone::clone).filter(|remembered| {
            qjs::JS_IsString(this)
                && qjs::JS_IsString(argument(0))
                && remembered.fits(argument(1), argument(2))
        });
        let order = remembered.and_then(|remembered| remembered.compare(this, argument(0)));
        match order {
            Some(order) => qjs::JS_MKVAL(qjs::JS_TAG_INT, order),
            None => qjs::JS_Call(context, GENERAL.get(), this, count, arguments),
        }
    }
}
