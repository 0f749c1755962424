import type { JSX, Ref } from 'preact';

interface Props {
  /** For the button that opens the picker by clicking it. */
  input: Ref<HTMLInputElement>;
  accept?: string;
  multiple?: boolean;
  /** Called with at least one. */
  onFiles: (files: File[]) => void;
}

/** The device's file picker, with no face of its own. */
export function FileInput({ input, accept, multiple, onFiles }: Props): JSX.Element {
  return (
    <input
      ref={input}
      type="file"
      accept={accept}
      multiple={multiple}
      hidden
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        // Or choosing the same file again would be no change.
        currentTarget.value = '';
        if (files.length > 0) onFiles(files);
      }}
    />
  );
}
