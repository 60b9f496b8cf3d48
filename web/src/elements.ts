/** The elements of index.html. */

function getElement<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new TypeError(`index.html has no ${type.name} with the id "${id}"`);
  }
  return element;
}

export const canvas = getElement("canvas", HTMLCanvasElement);
export const textInput = getElement("text-input", HTMLInputElement);
export const filePicker = getElement("file-picker", HTMLInputElement);
export const loadingScreen = getElement("loading-screen", HTMLDivElement);
export const loadingText = getElement("loading-text", HTMLLabelElement);
export const progressBar = getElement("progress-bar", HTMLProgressElement);
export const noticeList = getElement("notices", HTMLDivElement);
