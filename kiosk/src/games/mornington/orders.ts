import type { MorningtonCommand, MorningtonView } from '../../api/generated';
import { Orders } from '../../api/sender';
import { useGame } from './game';

export const useOrders = (): Orders<MorningtonCommand, MorningtonView> => new Orders(useGame());
