// Where the campaign's pictures are loaded from. Rust decides who gets which.

import type { PictureSize } from '../generated/PictureSize';

type Source = (picture: string, size: PictureSize) => string;

/** A phone's page lies under its link. The app's windows have a way of their own. */
let source: Source = (picture, size) => `pictures/${picture}?size=${size}`;

export function loadPicturesFrom(given: Source) {
  source = given;
}

export function pictureAddress(picture: string, size: PictureSize): string {
  return source(picture, size);
}

/** Rust's HTML, with its pictures where this page loads them. In users' text a `<` is escaped. */
export function withPictures(html: string): string {
  return html.replace(
    /<img src="pictures\/(\w+)"/g,
    (_, picture: string) => `<img data-picture="${picture}" src="${source(picture, 'medium')}"`,
  );
}
