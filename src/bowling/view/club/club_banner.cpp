#include "bowling/view/club/club_banner.h"

#include "bowling/view/club/club_document.h"
#include "bowling/view/club/restore_dialog.h"
#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/box.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gamenight::bowling {

ClubBanner::ClubBanner(ClubDocument &club, QWidget *parent)
    : QFrame(parent)
    , m_club(club)
{
    setObjectName(u"clubBanner"_s);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&club, &ClubDocument::troubleChanged, this, &ClubBanner::showProblem);
    showProblem();
}

void ClubBanner::build()
{
    m_message = new QLabel(this);
    m_message->setObjectName(u"clubProblem"_s);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);

    m_restore = new QPushButton(tr("Restore a backup…"), this);
    m_restore->setObjectName(u"restoreFromBanner"_s);
    connect(m_restore, &QPushButton::clicked, this, [this] { RestoreDialog(m_club, this).exec(); });
    m_startAnew = new QPushButton(tr("Start a new club"), this);
    m_startAnew->setObjectName(u"startNewClub"_s);
    connect(m_startAnew, &QPushButton::clicked, this, &ClubBanner::startAnew);
    m_retry = new QPushButton(tr("Try again"), this);
    m_retry->setObjectName(u"retryStore"_s);
    connect(m_retry, &QPushButton::clicked, &m_club, &ClubDocument::retry);

    makePrimary(m_restore);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(signRoom(), space::small, space::medium, space::small);
    row->setSpacing(space::small);
    row->addWidget(m_message, 1);
    row->addWidget(m_restore);
    row->addWidget(m_startAnew);
    row->addWidget(m_retry);
}

int ClubBanner::signRoom() const
{
    return fontMetrics().height() + 2 * space::large;
}

void ClubBanner::startAnew()
{
    const QString question = tr("Start a club with no games? The damaged file is kept in the backups folder.");
    if (!m_club.trouble().damaged || confirm(this, question, tr("Start a new club"))) {
        attempt(this, [this] { m_club.startAnew(); });
    }
}

void ClubBanner::showProblem()
{
    const ClubTrouble &trouble = m_club.trouble();
    const QString failure = trouble.problem.isEmpty() ? trouble.backupProblem : trouble.problem;
    const QString notice =
        trouble.missing ? tr("The club's file is missing, but its backups hold games.") : trouble.warning;
    const QString problem = failure.isEmpty() ? notice : failure;
    if (problem.isEmpty()) {
        hide();
        return;
    }
    if (!m_message) {
        build();
    }
    const QString kept = tr("Your game stays on screen, and will be stored as soon as it can be.");
    const QString text = m_club.hasUnsavedSheets() ? QString(problem + u'\n' + kept) : problem;
    const bool isNews = isHidden() || text != m_message->text();
    m_message->setText(text);
    m_restore->setVisible(trouble.damaged || trouble.missing);
    m_startAnew->setVisible(trouble.damaged || trouble.missing);
    m_retry->setVisible(!failure.isEmpty());
    show();
    update();
    if (isNews) {
        announce(this, text);
    }
}

void ClubBanner::paintEvent(QPaintEvent * /*event*/)
{
    const Colors own = colors(palette());
    const QColor edge = m_club.problem().isEmpty() ? own.warning : own.bad;
    QPainter painter(this);
    drawBox(&painter, rect(), mixed(own.card, edge, 0.1F), edge, 1, space::cardRadius);
    const qreal side = signRoom() - 2 * space::medium;
    drawIcon(painter, QRectF(space::medium, (height() - side) / 2, side, side), u"warning"_s, edge);
}

} // namespace gamenight::bowling
