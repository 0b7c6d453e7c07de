import type { MorningtonCommand, MorningtonView } from '../hub/generated';
import { Orders } from '../hub/orders';
import { useGame } from './game';

export const useOrders = (): Orders<MorningtonCommand, MorningtonView> => new Orders(useGame());
