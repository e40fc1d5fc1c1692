#include "bowling/view/sheet/scoreboard.h"

#include "bowling/view/sheet/lane_view.h"
#include "bowling/view/sheet/scoresheet.h"
#include "bowling/view/sheet/sheet_document.h"
#include "bowling/view/sheet/turn_prompt.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QAction>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

namespace gamenight::bowling {

namespace {

QPalette wallPalette()
{
    const QColor night(0x14, 0x0f, 0x0d);
    QPalette palette(night, night);
    const Colors own = colors(palette);
    palette.setColor(QPalette::WindowText, own.text);
    palette.setColor(QPalette::ButtonText, own.mutedText);
    palette.setColor(QPalette::Link, own.warning);
    return palette;
}

} // namespace

Scoreboard::Scoreboard(SheetDocument &document, QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_sheet(new Scoresheet(document, Scoresheet::Use::Wall, this))
    , m_prompt(new TurnPrompt(document, this))
    , m_lane(new LaneView(document, this))
    , m_close(new QPushButton(tr("Close (Esc)"), this))
{
    setObjectName(u"scoreboard"_s);
    setWindowTitle(tr("Scoreboard"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_QuitOnClose, false);
    setPalette(wallPalette());
    m_close->setFocusPolicy(Qt::NoFocus);
    connect(m_close, &QPushButton::clicked, this, &QWidget::close);
    connect(&document, &SheetDocument::changed, this, &Scoreboard::arrange);

    QAction *undo = document.undoStack()->createUndoAction(this);
    QAction *redo = document.undoStack()->createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    addActions({undo, redo});
}

void Scoreboard::open()
{
    QList<QScreen *> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    QScreen *wall = others.value(0, parentWidget()->screen());
    setScreen(wall);
    setGeometry(wall->geometry());
    showFullScreen();
    activateWindow();
    m_sheet->setFocus();
}

void Scoreboard::arrange()
{
    const int margin = height() / 50;
    const int promptHeight = height() * 2 / 9;
    const QRect room = rect().marginsRemoved({margin, margin, margin, margin});
    m_sheet->resize(room.width(), room.height() - promptHeight - margin);
    const int sheetHeight = qRound(m_sheet->sheetLayout().bounds().height());
    const int top = room.top() + (m_sheet->height() - sheetHeight) / 2;
    m_sheet->move(room.left(), top);

    m_close->adjustSize();
    m_close->move(room.bottomRight() - m_close->rect().bottomRight());
    const int promptTop = top + sheetHeight + margin;
    const int middle = width() / 2;
    m_prompt->setGeometry(2 * margin, promptTop, middle - 3 * margin, height() - promptTop);
    m_lane->setGeometry(middle, promptTop, room.right() - middle,
                        std::min(promptHeight, m_close->y() - margin / 2 - promptTop));
    m_prompt->setScale(promptHeight / (4.6 * fontMetrics().height()));
}

void Scoreboard::resizeEvent(QResizeEvent *)
{
    arrange();
}

void Scoreboard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        close();
    }
}

} // namespace gamenight::bowling
