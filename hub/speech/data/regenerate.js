// Writes barred.txt. Run it in this folder, after `npm install --no-save cuss@2.2.0`.
import { writeFileSync } from 'node:fs';
import { cuss } from 'cuss';

// Both lists are model-labelled. The first is of words that cuss doubts, but that games and verse need.
const harmless = `abuse babe balls chunky crack demon devil drug drunk drunken flange fruitcake gable gables god gross
  homicide jesus jig jigs kumquat liquor loser murder murderer nook nuke nymph peck pistol pixie radical satan slaughter
  smack snatch spit swallow tinker torture trap welfare whit`.split(/\s+/);
const missing = `cripple crippled dyke gay homosexual imbecile jew lesbian midget mong negress niggardly oriental paki
  pikey spastic spaz tranny`.split(/\s+/);

const rated = Object.keys(cuss).filter((words) => cuss[words] > 0 && /^[a-z ]+$/.test(words));
const barred = new Set([...rated, ...missing].filter((words) => !harmless.includes(words)));
writeFileSync('barred.txt', [...barred].sort().join('\n') + '\n');
