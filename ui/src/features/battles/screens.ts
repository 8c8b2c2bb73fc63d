import { showScreen } from '../../core/stage.svelte';
import BattleScreen from './BattleScreen.svelte';

export function showBattle(id: string) {
  showScreen(BattleScreen, { id });
}
