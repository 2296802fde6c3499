import {
  Bot,
  Camera,
  Cigarette,
  Clapperboard,
  Crosshair,
  Dices,
  Download,
  EyeOff,
  Gamepad2,
  GraduationCap,
  Heart,
  HeartCrack,
  Megaphone,
  MessageCircle,
  MessagesSquare,
  Music,
  Newspaper,
  Pill,
  Radio,
  Search,
  ShieldOff,
  ShoppingCart,
  Skull,
  Tag,
  TriangleAlert,
  Tv,
  Users,
  Video,
  Wallet,
  Wine,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { CategoryIcon as IconName } from '@/domain/category-icons';
import type { Category } from '@/generated/types';
import { BrandPicture } from './brand-picture';

const ICONS = new Map<string, LucideIcon>(
  Object.entries({
    bot: Bot,
    camera: Camera,
    cigarette: Cigarette,
    clapperboard: Clapperboard,
    crosshair: Crosshair,
    dices: Dices,
    download: Download,
    'eye-off': EyeOff,
    'gamepad-2': Gamepad2,
    'graduation-cap': GraduationCap,
    heart: Heart,
    'heart-crack': HeartCrack,
    megaphone: Megaphone,
    'message-circle': MessageCircle,
    'messages-square': MessagesSquare,
    music: Music,
    newspaper: Newspaper,
    pill: Pill,
    radio: Radio,
    search: Search,
    'shield-off': ShieldOff,
    'shopping-cart': ShoppingCart,
    skull: Skull,
    'triangle-alert': TriangleAlert,
    tv: Tv,
    users: Users,
    video: Video,
    wallet: Wallet,
    wine: Wine,
  } satisfies Record<IconName, LucideIcon>),
);

export function CategoryIcon({ category: { icon } }: { category: Category }): ReactNode {
  const shipped = { Icon: ICONS.get(icon ?? '') ?? Tag };
  const isAddress = /[./]/.test(icon ?? '');
  return (
    <BrandPicture
      image={isAddress ? { img: icon } : undefined}
      className="size-5 shrink-0 object-contain"
      fallback={<shipped.Icon className="size-5" />}
    />
  );
}
