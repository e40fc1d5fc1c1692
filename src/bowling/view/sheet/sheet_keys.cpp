#include "bowling/view/sheet/sheet_keys.h"

#include "bowling/view/digit_keys.h"
#include "bowling/view/sheet/sheet_document.h"

#include <QKeyEvent>

namespace gamenight::bowling {

namespace {

bool moveCursor(SheetDocument &document, int key)
{
    const Sheet &sheet = document.sheet();
    const auto move = [&](const auto &onward) {
        if (document.cursor()) {
            document.select(onward(*document.cursor()));
            return true;
        }
        // The game is over: the first move lands on its last ball, or on a total.
        for (int line = sheet.lineCount() - 1; line >= 0 && !document.cursor(); --line) {
            document.select({line, {lastFrame, maxBallsInFrame}});
        }
        return true;
    };
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return move([&](SheetPosition from) { return stepAlong(sheet, from, key == Qt::Key_Left ? -1 : 1); });
    case Qt::Key_Up:
    case Qt::Key_Down:
        return move([&](SheetPosition from) { return stepAcross(sheet, from, key == Qt::Key_Up ? -1 : 1); });
    case Qt::Key_Home:
        return move([](SheetPosition from) { return SheetPosition{from.line, {}}; });
    case Qt::Key_End:
        return move([](SheetPosition from) { return SheetPosition{from.line, {lastFrame, maxBallsInFrame}}; });
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        document.selectTurn(1);
        return true;
    case Qt::Key_Escape:
        document.selectTurn();
        return true;
    default:
        return false;
    }
}

QChar markOfKey(const QKeyEvent &event)
{
    if (const auto digit = digitOfKey(event)) {
        return QString::number(*digit).front();
    }
    const QChar typed = event.text().size() == 1 ? event.text().front().toUpper() : QChar();
    // The keypad has no X, so its * and + stand for it.
    return typed == u'*' || typed == u'+' ? u'X' : typed;
}

bool typeMark(SheetDocument &document, const QKeyEvent &event)
{
    const QChar mark = markOfKey(event);
    if (!QStringView(u"0123456789X/-FGS").contains(mark)) {
        return false;
    }
    // A key held a moment too long must not bowl a second ball.
    if (event.isAutoRepeat()) {
        return true;
    }
    if (mark == u'S') {
        document.toggleSplit();
    } else {
        document.enterMark(mark);
    }
    return true;
}

} // namespace

bool handleSheetKey(SheetDocument &document, const QKeyEvent &event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete) {
        if (!event.isAutoRepeat()) {
            document.erase();
        }
        return true;
    }
    return typeMark(document, event) || moveCursor(document, event.key());
}

} // namespace gamenight::bowling
