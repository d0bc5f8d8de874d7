export interface Item {
  id: string;
  kind: string;
  text: string;
  due: string | null;
  status: string;
  repeat: string | null;
  repeats: string | null;
  person: string | null;
  speakers: string[];
  length_s: number | null;
  left_s: number;
  acknowledged: { by: string | null; at: string; how: string } | null;
}
