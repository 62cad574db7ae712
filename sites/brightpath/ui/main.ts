const message = document.querySelector('textarea');
const room = document.querySelector('.room');

function showRoom(): void {
  if (message && room) room.textContent = `${message.maxLength - message.value.length} characters left`;
}

message?.addEventListener('input', showRoom);
// By then, Back has put in what was typed.
addEventListener('pageshow', showRoom);
showRoom();

export {};
