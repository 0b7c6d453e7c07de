import type { RhetoricCommand, RhetoricView } from '../../api/generated';
import { Orders } from '../../api/sender';
import { useGame } from './game';

export const useOrders = (): Orders<RhetoricCommand, RhetoricView> => new Orders(useGame());
