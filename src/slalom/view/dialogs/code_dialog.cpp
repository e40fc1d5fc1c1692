#include "slalom/view/dialogs/code_dialog.h"

#include "common/model/error.h"
#include "ui_slalom_code_dialog.h"

namespace gamenight::slalom {

CodeDialog::CodeDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CodeDialog>())
{
    m_ui->setupUi(this);
}

CodeDialog::~CodeDialog() = default;

void CodeDialog::accept()
{
    try {
        m_course = CourseId::fromCode(m_ui->codeEdit->text());
        QDialog::accept();
    } catch (const Error &error) {
        m_ui->problem->setText(error.message());
        m_ui->codeEdit->setAccessibleDescription(error.message());
        m_ui->codeEdit->setFocus();
        adjustSize();
    }
}

} // namespace gamenight::slalom
