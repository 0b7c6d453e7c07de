import type { RhetoricCommand, RhetoricView } from '../hub/generated';
import { Orders } from '../hub/orders';
import { useGame } from './game';

export const useOrders = (): Orders<RhetoricCommand, RhetoricView> => new Orders(useGame());
