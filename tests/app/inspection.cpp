#include "app/inspection.h"

#include "support/test_support.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QStyleOption>
#include <QTextDocument>

namespace gamenight::test {
namespace {

constexpr QSize smallScreen(1366, 728);

bool showsMarkup(const QString &text, Qt::TextFormat format)
{
    const bool isRich = format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText;
    return isRich && text.contains("<img src=x>");
}

QString textOf(const QWidget &widget)
{
    if (const auto *combo = qobject_cast<const QComboBox *>(&widget)) {
        return combo->isEditable() ? "" : combo->currentText();
    }
    return widget.inherits("QLabel") || widget.inherits("QAbstractButton") ? widget.property("text").toString() : "";
}

/// Users' own long names may be cut short; the program's texts may not.
bool isClipped(const QWidget &widget)
{
    const QString text = textOf(widget);
    const auto isInText = [&text](const QString &name) { return text.contains(name.left(4)); };
    static const QStringList listsOfUsersWords = {"roster", "ballFilter", "centreFilter", "patternFilter"};
    if (text.isEmpty() || listsOfUsersWords.contains(widget.objectName()) ||
        std::ranges::any_of(awkwardNames(), isInText)) {
        return false;
    }
    if (widget.inherits("QComboBox")) {
        QStyleOptionComboBox option;
        option.initFrom(&widget);
        const QRect field =
            widget.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &widget);
        return widget.fontMetrics().elidedText(text, Qt::ElideRight, field.width()) != text;
    }
    if (widget.hasHeightForWidth()) {
        return widget.height() < widget.heightForWidth(widget.width());
    }
    // A button has some padding to give up before its text is touched.
    const int slack = widget.inherits("QAbstractButton") ? 12 : 0;
    return widget.width() + slack < widget.minimumSizeHint().width() &&
           widget.width() < widget.fontMetrics().size(Qt::TextShowMnemonic, text).width() + slack;
}

} // namespace

QStringList faultsOf(QWidget &window)
{
    QStringList faults;
    for (const QString &control : unnamedControls(window)) {
        // Qt makes a list's pop-up and a cell's editor itself, and they speak for what opened them.
        if (window.windowType() != Qt::Popup && !control.startsWith("QExpandingLineEdit")) {
            faults += "no name: " + control;
        }
    }
    if (window.minimumSize().expandedTo(smallScreen) != smallScreen) {
        faults += QString("needs %1x%2").arg(window.minimumWidth()).arg(window.minimumHeight());
    }
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
        const auto *label = qobject_cast<const QLabel *>(widget);
        if (showsMarkup(widget->toolTip(), Qt::AutoText) ||
            (label != nullptr && showsMarkup(label->text(), label->textFormat()))) {
            faults += "markup: " + name;
        }
        if (isClipped(*widget)) {
            faults += "clipped: " + name + ": " + textOf(*widget).left(40);
        }
    }
    return faults.replaceInStrings(QRegularExpression("^"),
                                   window.metaObject()->className() + (' ' + window.objectName()) + ", ");
}

} // namespace gamenight::test
