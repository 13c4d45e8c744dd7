//! The pages of settings and keys.

use super::form::{Form, ROW};
use super::{Action, MenuPage};
use crate::controls::Control;
use crate::display::{FRAME, Ink};
use crate::storage::Preference;
use crate::{Cabinet, Request};

pub fn rebinding(control: Control) -> Form {
    let mut form = Form::page(control.description().label);
    form.y += 4 * ROW;
    form.centered("Press the key that you want.\nEsc leaves it as it is.", Ink::WHITE);
    form.y += ROW;
    form.button("Cancel", Action::Close);
    form
}

impl Cabinet {
    pub(super) fn settings_page(&self) -> Form {
        let mut form = Form::page("Settings");
        for preference in Preference::ALL {
            form.option(
                preference.description().label,
                self.settings.shown(preference),
                Action::Preference(preference),
            );
        }
        form.y += 4;
        form.buttons([
            ("Controls", Action::Open(MenuPage::Controls)),
            ("Fullscreen", Action::Ask(Request::Fullscreen)),
            ("Back", Action::Close),
        ]);
        if let Some(preference) = self.menus.last().and_then(|menu| Preference::ALL.get(menu.cursor)) {
            form.y = FRAME.height - 56;
            form.centered(preference.description().help, Ink::Grey);
        }
        form
    }

    pub(super) fn controls_page(&self) -> Form {
        let mut form = Form::page("Controls");
        form.y -= 4;
        for control in Control::ALL {
            let (label, keys) = (control.description().label, self.settings.bindings.names(control));
            form.button(format!("{label:17}{keys:>21.21}"), Action::Open(MenuPage::Rebinding(control)));
        }
        form.y += 4;
        form.centered("Pad: A fire, Y X-ray, L rewind", Ink::Grey);
        form.y = FRAME.height - ROW - 4;
        form.buttons([("Reset", Action::ResetKeys), ("Back", Action::Close)]);
        form
    }
}
