//! `TextField`, into which a person types.

use super::prelude::*;
use crate::props::ON_TEXT;

widgets! {
    /// Text that the person types.
    TextField holds Holds::Nothing => {
        "label" label: Option<String> = TEXT,
        "value" value: Option<String> = TEXT,
        "onChange" on_change: bool = ON_TEXT,
        "onSubmit" on_submit: bool = ON_TEXT,
        "placeholder" placeholder: Option<String> = TEXT,
        "multiline" multiline: bool = FLAG,
        "autoFocus" auto_focus: bool = FLAG,
        "disabled" disabled: bool = FLAG,
    }
}

impl<'a> Behavior<'a> for TextField<'a> {
    fn caption(&self) -> Option<&'a str> {
        self.label.as_deref()
    }

    fn outline(&self) -> Vec<Option<String>> {
        vec![self.node.label().or_else(|| self.placeholder.clone()), boxed(self.value.as_deref())]
    }

    fn layout(&self) -> NodeLayout {
        NodeLayout::WIDE
    }

    fn nesting(&self) -> Nesting {
        Nesting::Plain
    }

    fn control(&self) -> Option<Control<'a>> {
        let placeholder = self.placeholder.as_deref();
        Some(Control {
            names: Names::CaptionAnd(placeholder),
            held: self.value.as_deref().map_or(Held::Other, Held::Text),
            form_part: FormPart::Text { placeholder },
            ..Control::new(&[ActionKind::Set, ActionKind::Submit], *self.disabled)
        })
    }

    fn gesture(&self, action: &ScriptedAction, _: &Locale) -> Result<Gesture, String> {
        Ok(if action.kind == ActionKind::Submit {
            Gesture::Submit { node: self.node.id, text: self.value.clone().unwrap_or_default() }
        } else {
            self.node.typing(&action.value)
        })
    }

    fn event(&self, gesture: &Gesture, _: &Locale) -> Option<Event> {
        match gesture {
            Gesture::Type { text, .. } => Some(Event::change(self.node.id, text.as_str())),
            Gesture::Submit { text, .. } => Some(Event::call_with(self.node.id, "onSubmit", text.as_str())),
            _ => None,
        }
    }

    fn samples(&self, situation: &Situation) -> Vec<Sample> {
        if *self.on_submit {
            vec![Sample::SendForm(ActionKind::Submit)]
        } else if situation.is_search {
            // One that finds something, one that finds nothing, and all rows back.
            vec![Sample::set(Role::Search, &["a", "C++ (old", ""])]
        } else if situation.is_in_form {
            Vec::new()
        } else {
            vec![
                Sample::set(Role::Value, &["12"]),
                Sample::set(Role::Extremes, &["Apple", "", "0", "Green tea"]),
            ]
        }
    }
}
