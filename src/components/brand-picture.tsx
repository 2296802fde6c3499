import { useState, type ReactNode } from 'react';
import type { BrandImage } from '@/generated/types';
import { safeImage } from '@/lib/safe-url';

interface BrandPictureProps {
  image: BrandImage | null | undefined;
  /** Used when the settings give the image no text. */
  alt?: string;
  className: string;
  /** Shown when there is no image, or it is unsafe or broken. */
  fallback?: ReactNode;
  wrap?: (picture: ReactNode) => ReactNode;
}

export function BrandPicture({ image, alt = '', className, fallback, wrap }: BrandPictureProps): ReactNode {
  const [brokenSource, setBrokenSource] = useState<string>();
  const source = safeImage(image?.img);
  if (!source || source === brokenSource) return fallback;

  const [, width, height] = /^(\d{1,4})x(\d{1,4})$/i.exec(image?.dimension?.trim() ?? '') ?? [];
  const picture = (
    <img
      src={source}
      alt={image?.alt || alt}
      width={width}
      height={height}
      className={className}
      onError={() => setBrokenSource(source)}
    />
  );
  return wrap ? wrap(picture) : picture;
}
