import type { OneNightCommand, OneNightView } from '../hub/generated';
import { Orders } from '../hub/orders';
import { useGame } from './game';

export const useOrders = (): Orders<OneNightCommand, OneNightView> => new Orders(useGame());
