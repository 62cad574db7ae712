const message = document.querySelector('textarea');
const room = document.querySelector('.room');

function showRoom(): void {
  if (message && room) room.textContent = `${message.maxLength - message.value.length} characters left`;
}

message?.addEventListener('input', showRoom);
showRoom();

export {};
