/** The series pitch's survey of the Culture's technology, in our own words. */
export const technology: Record<string, Record<string, string>> = {
  Weapons: {
    'Gene locks':
      'Every weapon knows its owner, or the cell, and destroys itself in other hands. Another Culture citizen might talk it out of that, but hardly into firing.',
    'Laser (CREWS)':
      'A gun that pulses thousands of times a second, and retunes itself to slip past defences or to go unseen. A rifle hits no harder than a pistol, but aims better and lasts longer.',
    'Plasma gun':
      'Even the peacetime pistol can bring down a backward civilian starship, so nothing of the Empire’s is safe. It can bend a shot round cover. Full power costs a few seconds’ recharge.',
    'Micro armaments rifle':
      'Ten weapons, a shield and a 0.7 brain on an antigravity harness. It can stand sentry and tell friend from foe, with as much discretion as you allow. It takes a trained expert, such as a field agent or mercenary.',
    Microhowitzer:
      'Artillery that one person can carry, lobbed or aimed straight. Shells run from signals, decoys, flechettes and EMP up to explosive, armour-piercing and micronuke.',
    'Neural stunner':
      'Knocks a person out for minutes or hours, by range, aim and setting. Armour as advanced as itself stops it.',
    'Chaff grenade':
      'Blinds eyes, scanners and guidance: almost always against lesser technology, more often than not against equal, and scarcely ever against better.',
    Micronuke: 'A bomb to place, fire or throw. Whoever throws one will probably lose their suit, or their life.',
    'Antimatter battery':
      'Power never runs out. Hard use can tire a weapon for a while, and damage ruins it quickly, though it tries to spare its user.',
  },
  Transport: {
    'General Contact Unit (GCU)':
      'The ship, run by a Mind. It has to keep its distance, and coming to the rescue blows everybody’s cover.',
    Module:
      'As big as a large house, and able to pass for one. It reaches orbit and nearby planets, and can take a warp unit. It shrugs off Imperial fire, but one equal warhead would vaporise it.',
    Capsule:
      'A van-sized flyer for the atmosphere, good for a short hop into space or up to the ship if it must. It can take a warp unit.',
    Suit: 'Armour and spacecraft for one, with gyros and radar. It soaks up energy weapons until it burns out. Its brain is 0.6 to 1.0, so it may have opinions.',
    'Warp unit':
      'Faster-than-light (FTL) travel that a person or drone can carry. It lasts a few minutes, enough for a neighbouring star, and will not work near a planet.',
    'Warp engine':
      'A starship’s FTL drive, fed by the grid: some 50 light years an hour in a fast ship, and useless near a planet. It can be made a weapon, usually at the price of the ship.',
    'Mass anomaly detector':
      'Comes with every warp drive, and keeps it from hitting things. It matters only when it has been broken.',
    Displacer:
      'The ship’s teleport. It lifts a sphere a few metres wide, most safely when the traveller carries a homing device.',
    'Gravitic and reaction engines': 'For landing and manoeuvring. They are what moves a module or capsule.',
    'Antigravity (AG)':
      'Flight from a belt, suit or weapon harness. It cancels only real gravity: in a spinning station, you fall.',
  },
  Signals: {
    'Calling the ship':
      'Secure, live communication reaches 20,000 light years, if both ends have agreed when and where. Otherwise it is about a thousand, less private, and takes a moment to connect.',
  },
  'Machine minds': {
    Drone:
      'A machine person. A rating of 1.0 is about a Culture human; the best, with their effectors, might as well be magicians. No player is one.',
    'Knife missile': 'A small flying weapon with a 0.7 brain. It can kill a crowd before anybody in it blinks.',
    Mind: 'It thinks in four dimensions, can watch atoms from the next star, and knows when it has been noticed. Nobody outwits one for long. Keep Minds for backstory and last-minute rescues, or the players will have nothing to do.',
  },
  Gadgets: {
    Effector:
      'Reaches across light years to move things, raise force fields, hack computers or wreck electronics. It is a ship’s main weapon. A drone has a weak one, and no human can carry any.',
    Soligram: 'A hologram that can be touched. Drones and Minds use it as a disguise.',
    Memoryform:
      'A ring, pendant or tooth that turns into a gun, bomb, radio or teleport homer on a cue, such as a certain tap or a wetting.',
  },
  Bodies: {
    Genofixing:
      'Culture people adapt quickly to new gravity and new days. They see, heal, endure and make love better than we do, and live very long, though not for ever without treatment.',
    'Drug glands': 'They secrete a drug at will, for a passing edge or for pleasure.',
  },
};
