#include "app/screen_reader.h"

#include "common/model/strings.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QApplication>
#include <QTextDocumentFragment>
#include <QTimer>

namespace gamenight::app {
namespace {

/// Each stack of pages around a control would be said as "layered pane".
QAccessibleInterface *silentStack(const QString &className, QObject *object)
{
    return className == "QStackedWidget"_L1 ? new QAccessibleWidget(static_cast<QWidget *>(object)) : nullptr;
}

/// Qt says a tooltip with its markup, and says a combo box's value in place of its name.
void describeControl(QWidget &control)
{
    constexpr const char *lastGiven = "descriptionForScreenReader";
    const QString before = control.accessibleDescription();
    if (!before.isEmpty() && before != control.property(lastGiven).toString()) {
        return;
    }
    const QString tip = control.toolTip();
    QStringList parts{Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip};
    if (control.inherits("QComboBox")) {
        parts.prepend(control.accessibleName());
    } else if (!Qt::mightBeRichText(tip)) {
        parts.clear();
    }
    const QString description = parts.join(u'\n').trimmed();
    if (description != before) {
        control.setProperty(lastGiven, description);
        control.setAccessibleDescription(description);
    }
}

/// Qt says the current row of a list or table only once it moves.
void sayCurrentCell(QAbstractItemView &view)
{
    QAccessibleInterface *whole = QAccessible::queryAccessibleInterface(&view);
    const QModelIndex current = view.currentIndex();
    if (!view.hasFocus() || !current.isValid() || whole == nullptr || whole->tableInterface() == nullptr ||
        view.inherits("QTreeView")) {
        return;
    }
    if (QAccessibleInterface *cell = whole->tableInterface()->cellAt(current.row(), current.column())) {
        QAccessibleEvent focused(&view, QAccessible::Focus);
        focused.setChild(whole->indexOfChild(cell));
        QAccessible::updateAccessibility(&focused);
    }
}

} // namespace

void helpScreenReaders(QWidget *window)
{
    QAccessible::installFactory(silentStack);
    QObject::connect(qApp, &QApplication::focusChanged, window, [](QWidget *, QWidget *focused) {
        if (focused == nullptr) {
            return;
        }
        describeControl(*focused);
        if (auto *view = qobject_cast<QAbstractItemView *>(focused)) {
            QTimer::singleShot(0, view, [view] { sayCurrentCell(*view); });
        }
    });
}

} // namespace gamenight::app
