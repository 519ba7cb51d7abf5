/** Hands over what is dropped on the page, or pasted outside a field. */
export function listenForFiles(onReceive: (content: Blob | string) => void): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    const text = data?.getData('text/plain');
    // A spreadsheet copies its cells both as text and as a picture of them.
    const content = text && (!file || file.type.startsWith('image/')) ? text : file;
    const isForField = event.target instanceof HTMLTextAreaElement && typeof content === 'string';
    if (!content || isForField) return;
    event.preventDefault();
    onReceive(content);
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
