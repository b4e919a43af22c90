// Rogue and Soul's duel, written plainly, for the benchmark to time beside the library's.
//
//   node combat_baseline.mjs attack|parry HP ATTACK DEFENCE DOUBLE  HP ATTACK DEFENCE
//
// gives the hero's figures and then the monster's, and prints seconds a turn and turns a duel.
import process from "node:process";

const DUELS = 100_000;

class Fighter {
  constructor(hp, attack, defence, doubleChance) {
    this.hp = hp;
    this.attack = attack;
    this.defence = defence;
    this.doubleChance = doubleChance;
  }

  take(blow) {
    this.hp -= (blow * (100 - this.defence)) / 100;
  }

  blow() {
    return Math.random() * 100 < this.doubleChance ? 2 * this.attack : this.attack;
  }
}

function attack(hero, monster) {
  monster.take(hero.blow());
  if (monster.hp > 0) {
    hero.take(monster.attack);
  }
}

function parry(hero, monster) {
  if (Math.floor(Math.random() * 9) === 0) {
    monster.take(2 * hero.blow());
  } else {
    hero.take(1.1 * monster.attack);
  }
}

// The two fighters serve for every duel, so that the collector has nothing to do.
function simulate(act, hero, monster, heroHp, monsterHp) {
  const tally = { wins: 0, turns: 0, hpLeft: 0 };
  for (let duel = 0; duel < DUELS; duel++) {
    hero.hp = heroHp;
    monster.hp = monsterHp;
    while (hero.hp > 0 && monster.hp > 0) {
      act(hero, monster);
      tally.turns++;
    }
    if (hero.hp > 0) {
      tally.wins++;
      tally.hpLeft += hero.hp;
    }
  }
  return tally;
}

const act = process.argv[2] === "parry" ? parry : attack;
const figures = process.argv.slice(3).map(Number);
const hero = new Fighter(...figures.slice(0, 4));
const monster = new Fighter(...figures.slice(4), 0);

// The median of five batches, after three that let the compiler warm up.
const batches = [];
for (let batch = 0; batch < 8; batch++) {
  const start = process.hrtime.bigint();
  const { turns } = simulate(act, hero, monster, figures[0], figures[4]);
  batches.push({ turns, seconds: Number(process.hrtime.bigint() - start) / 1e9 / turns });
}
const median = batches.slice(3).sort((a, b) => a.seconds - b.seconds)[2];
process.stdout.write(`${median.seconds} ${median.turns / DUELS}\n`);
