import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { BrandPicture } from '@/components/brand-picture';
import type { BrandImage } from '@/generated/types';
import { Card } from '@/ui/card';

interface HomeCardProps {
  icon: LucideIcon;
  /** The brand's picture, in place of the icon. */
  image?: BrandImage | null;
  title: string;
  /** The name by which the tour finds this card. */
  tourTarget?: string;
  tags?: ReactNode;
  control?: ReactNode;
  children?: ReactNode;
}

export function HomeCard({
  icon: Icon,
  image,
  title,
  tourTarget,
  tags,
  control,
  children,
}: HomeCardProps): ReactNode {
  return (
    <Card data-tour={tourTarget} className="flex grow flex-col gap-3">
      <div className="flex items-center gap-3">
        <BrandPicture
          image={image}
          className="size-14 shrink-0 rounded-lg object-contain"
          fallback={
            <span className="grid size-11 shrink-0 place-items-center rounded-lg bg-primary/12 text-primary-ink">
              <Icon />
            </span>
          }
        />
        <div className="min-w-0 grow space-y-1">
          <h3 className="font-semibold">{title}</h3>
          {tags && <div className="flex flex-wrap gap-1.5">{tags}</div>}
        </div>
        {control}
      </div>
      {children}
    </Card>
  );
}
