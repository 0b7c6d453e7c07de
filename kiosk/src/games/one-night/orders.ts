import type { OneNightCommand, OneNightView } from '../../api/generated';
import { Orders } from '../../api/sender';
import { useGame } from './game';

export const useOrders = (): Orders<OneNightCommand, OneNightView> => new Orders(useGame());
