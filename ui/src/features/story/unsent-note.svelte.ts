import { untrack } from 'svelte';
import { campaign } from '../../core/campaign.svelte';
import { Remembered } from '../../core/preferences.svelte';
import { sceneVisibility } from '../../core/visibility';

interface Kept {
  text: string;
  /** Secret was chosen. It holds from note to note. */
  secret: boolean;
  /** It was begun in a secret scene, and stays secret if that ends first. */
  inSecretScene?: boolean;
  readers?: string[];
}

/** The note in the note box, and who will read it. Make it while a component starts. */
export class UnsentNote {
  text: string;
  /** The Legends that it is for, once Personal is chosen. It holds from note to note. */
  readers: string[] | undefined;
  #secret: boolean;
  #inSecretScene: boolean;
  /** The secret scene during which Public was chosen, for this one note. */
  #publicIn = $state<string>();

  constructor() {
    const kept = new Remembered<Kept>(`unsent-note/${campaign.id}`, { text: '', secret: false });
    this.text = $state(kept.value.text);
    this.readers = $state(kept.value.readers);
    this.#secret = $state(kept.value.secret);
    this.#inSecretScene = $state(!!kept.value.inSecretScene);
    $effect(() => {
      const begun = this.#followsScene || untrack(() => this.#inSecretScene);
      this.#inSecretScene = !!this.text && begun;
    });
    $effect(() => {
      const { text, readers } = this;
      kept.value = { text, readers, secret: this.#secret, inSecretScene: this.#inSecretScene };
    });
  }

  get #followsScene(): boolean {
    return sceneVisibility() === 'secret' && this.#publicIn !== campaign.overview.scene?.id;
  }

  get secret(): boolean {
    return this.#secret || this.#inSecretScene || this.#followsScene;
  }

  set secret(secret: boolean) {
    [this.#secret, this.#inSecretScene] = [secret, false];
    this.#publicIn = secret ? undefined : campaign.overview.scene?.id;
  }

  /** A quick typist may have begun the next one, and that part stays. */
  sent(text: string) {
    if (this.text.startsWith(text)) this.text = this.text.slice(text.length);
    this.#publicIn = undefined;
  }
}
