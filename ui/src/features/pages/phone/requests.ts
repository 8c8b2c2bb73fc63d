import type { FoundPage } from '../../../generated/FoundPage';
import type { OpenPage } from '../../../generated/OpenPage';

/** What a phone asks about pages. The live view holds none of them. */
export interface PageRequests {
  findPages(words: string): Promise<FoundPage[]>;
  /** `more` asks for older journal entries too. */
  openPage(id: string, more: number): Promise<OpenPage>;
}
