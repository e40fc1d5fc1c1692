#pragma once

class QWidget;

namespace gamenight::app {

/// Makes up for what Qt 6.4 leaves unsaid to a screen reader, or says for nothing, for as long as this window lives.
void helpScreenReaders(QWidget *window);

} // namespace gamenight::app
