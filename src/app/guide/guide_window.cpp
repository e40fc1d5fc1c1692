#include "app/guide/guide_window.h"

#include "app/guide/guide.h"
#include "app/guide/guide_browser.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QApplication>
#include <QDialog>
#include <QHBoxLayout>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace gamenight::app {
namespace {

constexpr QSize idealGuideSize(1080, 820);
constexpr int guidePageRole = Qt::UserRole;

} // namespace

GuideWindow::GuideWindow()
    : m_contents(new QListWidget(this))
    , m_browser(new GuideBrowser(this))
{
    setObjectName(u"guideWindow"_s);
    setAttribute(Qt::WA_QuitOnClose, false);
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->viewport()->setAutoFillBackground(false);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *side = new QVBoxLayout;
    side->setContentsMargins(space::medium, space::medium, space::medium, space::medium);
    side->addWidget(m_contents);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(side);
    row->addWidget(m_browser, 1);
    fillContents();
    resize(idealGuideSize.boundedTo(screen()->availableSize() * 0.9));

    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    connect(m_browser, &QTextBrowser::sourceChanged, this, &GuideWindow::markPage);
    connect(m_contents, &QListWidget::itemActivated, m_browser, qOverload<>(&QWidget::setFocus));
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item != nullptr && item->data(guidePageRole) != m_page) {
            m_browser->setSource(guideUrl(item->data(guidePageRole).toString()));
        }
    });
}

void GuideWindow::showPage(const QString &page)
{
    m_browser->setSource(guideUrl(page));
    m_browser->setFocus();
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void GuideWindow::fillContents()
{
    setWindowTitle(tr("Guide"));
    m_contents->setAccessibleName(tr("Contents"));
    const QSignalBlocker keepPage(m_contents);
    m_contents->clear();
    std::vector<GuideEntry> entries = guideContents();
    entries.insert(entries.begin(), {tr("Welcome"), guideIndex});
    int widest = 0;
    for (const GuideEntry &entry : entries) {
        auto *item = new QListWidgetItem(entry.title, m_contents);
        item->setData(guidePageRole, entry.page);
        item->setSizeHint({0, fontMetrics().height() + space::medium});
        if (entry.page.isEmpty()) {
            item->setFlags(Qt::NoItemFlags);
            item->setForeground(colors(palette()).accent);
            item->setFont(typeFont(Type::Strong));
            item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            item->setSizeHint({0, fontMetrics().height() + space::large});
        }
        widest = std::max(widest, fontMetrics().horizontalAdvance(entry.title));
    }
    m_contents->setFixedWidth(widest + space::huge + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
}

void GuideWindow::markPage(const QUrl &source)
{
    m_page = guidePageOf(source);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (QListWidgetItem *item = m_contents->item(row); item->data(guidePageRole) == m_page) {
            m_contents->setCurrentItem(item);
            m_browser->setAccessibleName(item->text());
        }
    }
}

void GuideWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && !m_page.isEmpty()) {
        fillContents();
        m_browser->setSource(guideUrl(m_page));
        m_browser->clearHistory();
    } else if (event->type() == QEvent::PaletteChange && !m_page.isEmpty()) {
        fillContents();
        markPage(m_browser->source());
    }
    QWidget::changeEvent(event);
}

void GuideWindow::showEvent(QShowEvent *event)
{
    QCoreApplication::instance()->installEventFilter(this);
    QWidget::showEvent(event);
}

void GuideWindow::hideEvent(QHideEvent *event)
{
    QCoreApplication::instance()->removeEventFilter(this);
    QWidget::hideEvent(event);
}

/// A dialog would block every window, and the guide is most needed beside one: it is made to block only its own.
bool GuideWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Show) {
        if (auto *dialog = qobject_cast<QDialog *>(watched); dialog != nullptr && dialog->isModal() &&
                                                             dialog->parentWidget() != nullptr &&
                                                             dialog->windowHandle() != nullptr) {
            // A widget that is already modal does not pass a new kind of modality on to its window.
            dialog->windowHandle()->setModality(Qt::WindowModal);
        }
    }
    return false;
}

} // namespace gamenight::app
