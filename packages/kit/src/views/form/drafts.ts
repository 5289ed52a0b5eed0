import type { Field } from "../../form/fields.ts";
import { isVisibleDefault } from "../../form/default-value.ts";
import { removeInvisibleCharacters } from "@oriel/core/text";

/** The content of a field's controls, nested like the form. An omitted optional group is null. */
export type Draft = string | boolean | null | Draft[] | { [name: string]: Draft };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function getChildDrafts(draft: Draft | undefined): { [name: string]: Draft } {
  return isRecord(draft) ? draft : {};
}

/** Converts the model's `input` to a draft. A value that `field` cannot show is dropped, so none is submitted unseen. */
export function toDraft(field: Field, input: unknown): Draft {
  const value = input ?? field.initial;
  const items: unknown[] = Array.isArray(value) ? value : [];

  switch (field.kind) {
    case "boolean":
      return value === true;
    case "checks":
      return field.options.filter((option) => items.includes(option)).map(String);
    case "list":
      return items.map((item) => toDraft(field.item, item));
    case "group":
      if (!field.required && !isRecord(value)) return null;

      return Object.fromEntries(
        field.fields.map(([name, childField]) => [
          name,
          toDraft(childField, isRecord(value) ? value[name] : undefined),
        ]),
      );
    default:
      return typeof value === "string" || typeof value === "number"
        ? toControlText(field, String(value))
        : "";
  }
}

function toControlText(field: Field, text: string): string {
  const date = new Date(text);

  switch (field.kind) {
    case "select":
      return field.options.map(String).includes(text) ? text : "";
    case "number":
      return Number.isFinite(Number(text)) && text.trim() ? String(Number(text)) : "";
    case "date":
      return date.toJSON()?.startsWith(text) && text.length === 10 ? text : "";
    case "time":
      return /^([01]\d|2[0-3])(:[0-5]\d){1,2}$/.test(text) ? text : "";
    case "moment":
      // A `datetime-local` input takes local time.
      return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 16) ?? "";
    default:
      return removeInvisibleCharacters(text);
  }
}

/** Converts `draft` to an input for the schema. An empty field is undefined. */
export function toValue(field: Field, draft: Draft | undefined): unknown {
  if (draft === "" || draft === null || draft === undefined) {
    if (!isVisibleDefault(field.initial)) return undefined;

    // If omitted, the field would get the default that the person has just cleared.
    return field.required && (field.kind === "text" || field.kind === "lines") ? "" : null;
  }

  const items = Array.isArray(draft) ? draft : [];
  if (Array.isArray(draft) && items.length === 0 && !field.required && field.initial === undefined)
    return undefined;

  switch (field.kind) {
    case "group":
      return Object.fromEntries(
        field.fields.map(([name, childField]) => [name, toValue(childField, getChildDrafts(draft)[name])]),
      );
    case "list":
      return items.map((item) => toValue(field.item, item) ?? null);
    case "checks":
      return field.options.filter((option) => items.includes(String(option)));
    case "select":
      return field.options.find((option) => String(option) === draft);
    case "number":
      return Number.isFinite(Number(draft)) ? Number(draft) : draft;
    case "moment":
      return (typeof draft === "string" && new Date(draft).toJSON()) || draft;
    default:
      return draft;
  }
}

/** The dotted path of every rendered field, at which an error can be shown. */
export function listFieldPaths(field: Field, draft: Draft | undefined, path: string[] = []): string[] {
  const children: [string, Field, Draft | undefined][] =
    field.kind === "group" && draft
      ? field.fields.map(([name, childField]) => [name, childField, getChildDrafts(draft)[name]])
      : field.kind === "list" && Array.isArray(draft)
        ? draft.map((item, index) => [String(index), field.item, item])
        : [];

  return [
    path.join("."),
    ...children.flatMap(([name, childField, childDraft]) =>
      listFieldPaths(childField, childDraft, [...path, name]),
    ),
  ];
}
