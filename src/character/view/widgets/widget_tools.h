#pragma once

#include "common/view/card.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gamenight::character {

struct Entry;
class SummaryList;

/// Makes a list of widgets this long. Those that stay keep the focus and the pointer's hover through a change.
/// Spare ones are only hidden, since the one that asked for the change may be among them.
/// Each is filled before it shows, so that none is measured empty, in fonts that it will not use.
template <typename Widget, typename Make, typename Fill>
void showSome(QList<Widget *> &widgets, qsizetype count, QLayout *layout, Make make, Fill fill)
{
    while (widgets.size() < count) {
        widgets.append(make());
        layout->addWidget(widgets.constLast());
    }
    for (qsizetype index = 0; index < count; ++index) {
        fill(widgets.at(index), index);
    }
    for (qsizetype index = 0; index < widgets.size(); ++index) {
        widgets.at(index)->setVisible(index < count);
    }
}

/// One that Enter does not press unless it has the focus. The role is one of the theme's, or null.
[[nodiscard]] QPushButton *namedButton(const QString &name, const QString &text, const char *role = nullptr);

/// The list, and beside it the meaning of the words in its current row and in the `context`.
[[nodiscard]] QBoxLayout *withTerms(SummaryList *list, const QString &context = {});

/// In lines of text, so that it follows the font, and no larger than the screen.
void resizeInLines(QWidget *dialog, int width, int height);

/// Leaves the cursor alone if the text is there already.
void showText(QLineEdit *field, const QString &text);

/// Without a signal, and without disturbing the box if the value is there already.
void showValue(QSpinBox *box, int value);

struct ComboItem
{
    QString id;
    QString name;
    QString toolTip = {};
};

/// Sorted by name, each with its summary as a tooltip.
[[nodiscard]] QList<ComboItem> entryItems(const QList<const Entry *> &entries);

/// Each item's data is its id.
void showItems(QComboBox *combo, const QList<ComboItem> &items, const QString &currentId);

/// Selects this id, adding it as it is if the list lacks it: what a file says is not lost for being unusual.
void keepUnlisted(QComboBox *combo, const QString &id);

/// Lets the undo and redo keys pass a text field, whose edits are steps of the document's history.
void leaveUndoToTheWindow(QWidget *field);

/// Makes the Tab key follow the layouts, whatever the order in which the widgets were made.
void orderTabsByLayout(QLayout *layout);

} // namespace gamenight::character
