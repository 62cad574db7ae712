import { people, type Random, required } from '../kit/index.ts';
import type { ClassId, Driver, PaymentMethod, Trip } from './model.ts';

const LETTERS = [...'ACDEFHJKLMNPRTVWXY'];
const COLORS = ['Silver', 'White', 'Black', 'Gray', 'Blue'];
const CARS: Record<ClassId, string> = {
  mini: 'Tavo Pip',
  go: 'Norrin Aster',
  volt: 'Elara Current',
  noir: 'Castine Regent',
  wagon: 'Norrin Trailway',
  van: 'Tavo Porter',
};

export function newConfirmation(random: Random): string {
  return `KB${random.int(100, 999)}${random.pick(LETTERS)}${random.pick(LETTERS)}${random.int(10, 99)}`;
}

export function newDriver(random: Random, classId: ClassId): Driver {
  return {
    name: required(people(random, 1)[0], 'a driver').firstName,
    car: `${random.pick(COLORS)} ${CARS[classId]}`,
    plate: `${random.pick(LETTERS)}${random.pick(LETTERS)}${random.pick(LETTERS)} ${random.int(1000, 9999)}`,
    stars: random.int(470, 499) / 100,
  };
}

export function paymentOf({ id, profile, brand, last4 }: PaymentMethod): Trip['payment'] {
  return { id, profile, brand, last4 };
}
