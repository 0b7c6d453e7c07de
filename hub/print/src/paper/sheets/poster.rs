//! For the door: the Wi-Fi's code, and then the game's. With a mirror, no Wi-Fi is needed.

use crate::paper::PrintJob;
use crate::typeset::{Area, Drawing, Ink, Page, Pen, Style};

struct Step {
    title: &'static str,
    /// Without one, the step is in words alone.
    code: Option<String>,
    /// Each is a caption and what to type.
    details: Vec<(&'static str, String)>,
    note: &'static str,
}

pub fn page(job: &PrintJob) -> anyhow::Result<Page> {
    let mut page = job.size.upright();
    let border = page.within_margins();
    let drawing = &mut page.drawing;
    drawing.double_frame(border);

    let mut body = border.inset(9.0, 8.0);
    drawing.emblems(body.cut_top(13.0), &job.stationery.emblems);
    body.cut_top(2.0);
    Style::heading(40.0).centred().write(drawing, body.cut_top(28.0), job.title.as_str());
    Style::italic(14.0).centred().write(drawing, body.cut_top(9.0), &job.stationery.slogan);
    Style::heading(11.0).inked(Ink::GOLD).centred().write(drawing, body.cut_bottom(6.0), &job.stationery.game);

    if let Some(mirror) = &job.mirror {
        drawing.flourish(body.cut_top(7.0));
        Style::body(14.0).centred().write(
            drawing,
            body.cut_bottom(12.0),
            "Any internet will do. There is nothing to install.",
        );
        Style::bold(24.0).inked(Ink::BLACK).centred().write(
            drawing,
            body.cut_bottom(12.0),
            mirror.trim_start_matches("http://"),
        );
        Style::heading(26.0).centred().write(drawing, body.cut_top(20.0), "Follow the scores");
        drawing.code(body.square(), &format!("{mirror}/watch/{}", job.game))?;
        return Ok(page);
    }
    let steps = [joining(job), following(job)];
    let first_share = if steps[0].code.is_some() { 0.5 } else { 0.36 };
    let first = body.cut_top(body.height() * first_share);
    for (number, (step, mut area)) in (1..).zip(steps.iter().zip([first, body])) {
        drawing.flourish(area.cut_top(7.0));
        draw(drawing, area, number, step)?;
    }
    Ok(page)
}

fn joining(job: &PrintJob) -> Step {
    let details = job.wifi.iter().flat_map(|network| {
        let password = (!network.password.is_empty()).then(|| ("Password", network.password.clone()));
        [("Network", network.name.clone())].into_iter().chain(password)
    });
    Step {
        title: if job.wifi.is_some() { "Join the Wi-Fi" } else { "Join the game’s Wi-Fi" },
        code: job.wifi.as_ref().map(|network| network.code()),
        details: details.collect(),
        note: "Turn mobile data off. Stay connected, though there is no internet.",
    }
}

fn following(job: &PrintJob) -> Step {
    let (title, path, note) = match job.is_private {
        true => {
            ("Take your place", "/join".into(), "If you type it, tap “Enter a code”. The organiser has one for you.")
        }
        false => (
            "Follow the scores",
            format!("/watch/{}", job.game),
            "If you type it, tap “Watch”. There is nothing to install.",
        ),
    };
    let details = vec![("Scan the code, or type", job.address().into())];
    Step { title, code: Some(format!("{}{path}", job.origin)), details, note }
}

/// The codes stand on opposite sides, so that a camera does not catch both.
fn draw(drawing: &mut Drawing, mut area: Area, number: u8, step: &Step) -> anyhow::Result<()> {
    if let Some(code) = &step.code {
        let side = area.height().min(area.width() * 0.52);
        drawing.code(if number == 1 { area.cut_left(side) } else { area.cut_right(side) }, code)?;
    }
    let height = 38.0 + 17.0 * step.details.len() as f32;
    let mut words = Area::around(area.centre(), area.width().min(110.0) - 2.0, height);
    let mut head = words.cut_top(19.0);
    let medal = head.cut_left(13.0).square();
    drawing.disc(medal.centre(), 6.2, None, Some(Pen::new(Ink::GOLD, 0.6)));
    Style::bold(24.0).centred().write(drawing, medal, &number.to_string());
    head.cut_left(3.5);
    Style::heading(22.0).write(drawing, head, step.title);
    for (caption, value) in &step.details {
        words.cut_top(1.0);
        Style::italic(12.0).write(drawing, words.cut_top(5.5), caption);
        Style::bold(24.0).inked(Ink::BLACK).write(drawing, words.cut_top(10.5), value);
    }
    let note = if number == 1 { Style::bold(14.0).inked(Ink::PEPPER) } else { Style::body(14.0) };
    note.write(drawing, words, step.note);
    Ok(())
}
