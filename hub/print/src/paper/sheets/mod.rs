//! The layout of each sheet.

mod blanks;
mod board;
mod briefing;
mod cards;
mod characters;
mod flags;
mod forms;
mod house_rules;
mod labels;
mod plan;
mod play_map;
mod poster;
mod taping;

use super::press::Page;
use super::{Order, Sheet, SheetOnOffer};

pub fn lay_out(order: &Order, SheetOnOffer { sheet, title, .. }: &SheetOnOffer) -> anyhow::Result<Vec<Page>> {
    let stationery = &order.stationery;
    let pages = match sheet {
        Sheet::Poster => Some(vec![poster::page(order)?]),
        Sheet::Cards => Some(cards::for_players(order, title)?),
        Sheet::Officials => Some(cards::for_officials(order, title)?),
        Sheet::Briefing => Some(briefing::pages(order)),
        Sheet::HouseRules => Some(house_rules::pages(order, title)),
        Sheet::Plan => {
            stationery.plan.as_ref().map(|it| [vec![plan::page(order, it)], taping::pages(order, &it.floor)].concat())
        }
        Sheet::Labels => stationery.plan.as_ref().map(|it| labels::pages(order, title, it)).transpose()?,
        Sheet::Flags => stationery.flags.as_ref().map(|it| flags::pages(order, title, it)).transpose()?,
        Sheet::Blanks => stationery.blanks.as_ref().map(|it| blanks::pages(order, it)).transpose()?,
        Sheet::Scores => Some(stationery.forms.iter().flat_map(|it| forms::pages(order, it)).collect()),
        Sheet::Board => stationery.board.as_ref().map(|it| vec![board::page(order, it)]),
        Sheet::PlayMap => stationery.play_map.as_ref().map(|it| vec![play_map::page(order, it)]),
        Sheet::Characters => Some(characters::pages(order)),
    };
    Ok(pages.unwrap_or_default())
}
