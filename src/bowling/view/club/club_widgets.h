#pragma once

class QAction;
class QBoxLayout;
class QPushButton;
class QTableView;
class QWidget;

// Small pieces that the club's pages and dialogs share.
namespace gamenight::bowling {

/// The button shows whether the action can be done, and does it.
void standFor(QPushButton &button, QAction &action);
/// A short table takes only the room of its rows, and leaves the rest to this widget.
void fillBelow(QTableView &table, QWidget &filler);
/// The card beside a page's table keeps its width, whatever it shows.
void steadyCard(QWidget &card);

/// Keeps a small dialog just as tall as its wrapped texts need, whatever the font and as messages come and go.
void fitToTexts(QBoxLayout &dialogLayout);

} // namespace gamenight::bowling
