#include "bowling/view/league/league_sharing.h"

#include "bowling/report/league/league_reports.h"
#include "bowling/report/league/shared_standings.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/printing.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gamenight::bowling {

namespace {

QByteArray standingsPng(const Notice &notice)
{
    QBuffer buffer;
    standingsPicture(notice).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

LeagueSharing::LeagueSharing(std::function<Season()> season, QWidget *page)
    : QObject(page)
    , m_season(std::move(season))
    , m_page(page)
    , m_print(new QMenu(page))
    , m_pdf(new QMenu(tr("Save as P&DF"), page))
    , m_share(new QMenu(tr("S&hare the standings"), page))
{
    addReport(u"pack"_s, tr("&Print the week's pack…"), tr("The &week's pack…"), weekPackReport)
        .first()
        ->setShortcut(QKeySequence::Print);
    addReport(u"notice"_s, tr("Print the &notice-board sheets alone…"), tr("The &notice-board sheets alone…"),
              noticeBoardReport);
    addReport(u"schedule"_s, tr("Print the s&chedule…"), tr("The s&chedule…"),
              [](const Season &shown) { return scheduleReport(shown.league()); });
    m_ofMoney = addReport(u"prizes"_s, tr("Print the pri&ze list…"), tr("The pri&ze list…"), prizeListReport);
    m_ofMoney += addReport(u"dues"_s, tr("Print the d&ues…"), tr("The d&ues…"), duesReport);
    m_print->addMenu(m_pdf);
    addSharing();
}

QAction *LeagueSharing::add(QMenu &menu, const QString &name, const QString &text, const std::function<void()> &work)
{
    QAction *action = menu.addAction(text);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, work] { attempt(m_page, work); });
    return action;
}

QList<QAction *> LeagueSharing::addReport(const QString &name, const QString &printText, const QString &saveText,
                                          Report (*make)(const Season &))
{
    return {add(*m_print, name + "PrintAction"_L1, printText, [this, make] { printReport(m_page, make(m_season())); }),
            add(*m_pdf, name + "PdfAction"_L1, saveText, [this, make] { saveReportAsPdf(m_page, make(m_season())); })};
}

void LeagueSharing::addSharing()
{
    add(*m_share, u"copyPictureAction"_s, tr("Copy as a &picture"), [this] {
        QGuiApplication::clipboard()->setImage(standingsPicture(Notice::toShare(m_season())));
        emit statusMessage(tr("The standings are copied. Paste them in a chat or a message."));
    })->setIcon(icon("picture"));
    add(*m_share, u"copyTextAction"_s, tr("Copy as &text for a chat"), [this] {
        QGuiApplication::clipboard()->setText(Notice::toShare(m_season()).chatText());
        emit statusMessage(tr("The standings are copied. Paste them in a chat or a message."));
    })->setIcon(icon("copy"));
    m_share->addSeparator();
    add(*m_share, u"savePictureAction"_s, tr("&Save as a picture…"),
        [this] { save(".png"_L1, tr("Pictures (*.png)"), standingsPng); });
    add(*m_share, u"saveWebPageAction"_s, tr("Save as a &web page…"), [this] {
        save(".html"_L1, tr("Web pages (*.html)"),
             [](const Notice &notice) { return standingsWebPage(notice, QLocale()); });
    })->setIcon(icon("screen"));
    add(*m_share, u"saveWorkbookAction"_s, tr("Save as a work&book…"), [this] {
        save(".xlsx"_L1, tr("Workbooks (*.xlsx)"), standingsWorkbook);
    })->setIcon(icon("table"));
}

void LeagueSharing::save(QLatin1StringView ending, const QString &filter, QByteArray (*make)(const Notice &))
{
    const Season season = m_season();
    const QString name = tr("%1, week %2").arg(season.league().name, QString::number(season.weeksCounted()));
    if (const auto file = askFileToSave(m_page, tr("Share the standings"), safeFileName(name) + ending, filter)) {
        file->write(make(Notice::toShare(season)));
        emit statusMessage(tr("Saved %1.").arg(file->shownPath()));
    }
}

QList<QAction *> LeagueSharing::fileActions() const
{
    return m_print->actions() << m_share->menuAction();
}

void LeagueSharing::offerFor(const League *league)
{
    for (QAction *action : fileActions()) {
        action->setEnabled(league != nullptr);
    }
    for (QAction *action : std::as_const(m_ofMoney)) {
        action->setVisible(league != nullptr && league->hasMoney());
    }
}

} // namespace gamenight::bowling
