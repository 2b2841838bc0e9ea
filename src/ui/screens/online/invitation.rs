//! The three ways to bring a friend into a room: its link, that as a QR code, and its short code.

use bevy_egui::egui::{Color32, Id, Mesh, Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};
use stackwell_net::Code;

use crate::widgets::{Form, heading, plain};

const QR_SIDE: f32 = 168.0;
/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn show(form: &mut Form, code: &Code, link: &str) {
    let theme = &form.kit.theme;
    form.section(form.kit.locale.get("invite-friends"));
    let room = form.row(QR_SIDE);
    draw_qr_code(form, room, link);
    form.line(code.as_str(), heading(30.0), theme.accent);
    form.line(link, plain(13.0), theme.text);
    if ["://127.0.0.1:", "://localhost:", "://[::1]:"].iter().any(|loopback| link.contains(loopback)) {
        form.remark(form.kit.locale.get("invite-only-here"), theme.dim);
    }
}

fn draw_qr_code(form: &Form, room: Rect, link: &str) {
    let encode = || QrCode::encode_text(link, QrCodeEcc::Low).ok();
    let found = form.kit.ctx().data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(("qr", link)), encode).clone());
    let Some(qr) = found else { return };
    // Each module is a whole number of pixels, or their edges would blur.
    let pixels = form.kit.layout.pixels_per_point;
    let modules = (qr.size() + 2 * QUIET_ZONE) as f32;
    let module = (room.height() * pixels / modules).floor().max(1.0) / pixels;
    let corner = ((room.center() - Vec2::splat(module * modules / 2.0)) * pixels).round() / pixels;
    form.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(module * modules)), 6.0, Color32::WHITE);
    let mut mesh = Mesh::default();
    for y in 0..qr.size() {
        for x in (0..qr.size()).filter(|&x| qr.get_module(x, y)) {
            let place = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
        }
    }
    form.painter().add(mesh);
}
