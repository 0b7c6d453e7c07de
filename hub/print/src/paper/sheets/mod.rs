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
pub mod markers;
mod plan;
mod play_map;
mod poster;
mod taping;

use adjudicator_engine::stationery::Plan;

use super::{PrintJob, Sheet, SheetOnOffer};
use crate::typeset::Page;

pub fn lay_out(job: &PrintJob, SheetOnOffer { sheet, title, .. }: &SheetOnOffer) -> anyhow::Result<Vec<Page>> {
    let stationery = &job.stationery;
    let pages = match sheet {
        Sheet::Poster => Some(vec![poster::page(job)?]),
        Sheet::Cards => Some(cards::for_players(job, title)?),
        Sheet::Officials => Some(cards::for_officials(job, title)?),
        Sheet::Briefing => Some(briefing::pages(job)),
        Sheet::HouseRules => Some(house_rules::pages(job, title)),
        Sheet::Plan => {
            stationery.plan.as_ref().map(|it| [vec![plan::page(job, it)], taping::pages(job, &it.floor)].concat())
        }
        Sheet::Labels => {
            let labels =
                |plan: &Plan| (0..plan.floor.territories.len()).map(|it| markers::label(job, plan, it)).collect();
            stationery.plan.as_ref().map(labels).transpose()?
        }
        Sheet::Flags if stationery.plan.is_some() => {
            stationery.flags.as_ref().map(|it| markers::flags(job, title, it.each)).transpose()?
        }
        Sheet::SmallLabels => stationery.plan.as_ref().map(|it| labels::pages(job, title, it)).transpose()?,
        Sheet::Flags | Sheet::SmallFlags => {
            stationery.flags.as_ref().map(|it| flags::pages(job, title, it)).transpose()?
        }
        Sheet::Blanks => stationery.blanks.as_ref().map(|it| blanks::pages(job, it)).transpose()?,
        Sheet::Scores => Some(stationery.forms.iter().flat_map(|it| forms::pages(job, it)).collect()),
        Sheet::Board => stationery.board.as_ref().map(|it| vec![board::page(job, it)]),
        Sheet::PlayMap => stationery.play_map.as_ref().map(|it| vec![play_map::page(job, it)]),
        Sheet::Characters => Some(characters::pages(job)),
    };
    Ok(pages.unwrap_or_default())
}
