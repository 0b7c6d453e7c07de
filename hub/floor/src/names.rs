use adjudicator_types::Name;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const EPITHETS: &str = "Amber Ashen Bitter Candied Crimson Dappled Elder Far Gilded Hallowed Ivory Jade Lesser Mellow \
    Old Perfumed Quiet Russet Saffron Sovereign Tawny Umber Velvet Verdant Windfall";
const PLACES: &str = "Arbour Bight Canton Dominion Espalier Fen Grove Heights Isthmus March Orangery Palatinate \
    Reach Satrapy Steppe Terrace Vale Vineyard Weald";

/// Grand names, none twice, with neither half repeated sooner than it must be.
pub(super) fn shuffled(rng: &mut ChaCha8Rng) -> impl Iterator<Item = Name> + use<> {
    let [epithets, places] = [EPITHETS, PLACES].map(|words| {
        let mut words: Vec<_> = words.split_whitespace().collect();
        words.shuffle(rng);
        words
    });
    // The lists' lengths share no factor, so the two cycles meet every pair before any repeats.
    let count = epithets.len() * places.len();
    let pairs = epithets.into_iter().cycle().zip(places.into_iter().cycle()).take(count);
    pairs.map(|(epithet, place)| Name::known(format!("{epithet} {place}")))
}
